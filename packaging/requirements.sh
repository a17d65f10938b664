# shellcheck shell=bash
# What the launcher needs of the machine. Each check notes what is missing, so that one run names everything and
# gives one command that installs it.

missing=()
packages=()
installer=
for candidate in apt-get dnf pacman zypper brew; do
  if [ -z "$installer" ] && command -v "$candidate" >/dev/null; then installer=$candidate; fi
done

# note_missing WHAT APT DNF PACMAN ZYPPER BREW
note_missing() {
  missing+=("$1")
  case $installer in
    apt-get) packages+=("$2") ;;
    dnf) packages+=("$3") ;;
    pacman) packages+=("$4") ;;
    zypper) packages+=("$5") ;;
    brew) packages+=("$6") ;;
  esac
}

# Where the loader cannot be asked, the answer is yes, and Patina itself reports what it fails to load.
has_library() {
  local ldconfig folder
  [ "$(uname)" = Linux ] || return 0
  ldconfig=$(PATH=$PATH:/sbin:/usr/sbin command -v ldconfig) || return 0
  case $("$ldconfig" -p 2>/dev/null) in *"$1"*) return 0 ;; esac
  local IFS=:
  for folder in ${LD_LIBRARY_PATH:-}; do
    if [ -e "$folder/$1" ]; then return 0; fi
  done
  return 1
}

# require_java JAVA NEEDS_COMPILER
require_java() {
  local version='' problem='' pattern='version "([0-9]+)'
  if [[ $("$1" -version 2>&1) =~ $pattern ]]; then version=${BASH_REMATCH[1]}; fi
  if [ -z "$version" ]; then
    problem="Java is missing${JAVA_HOME:+ from JAVA_HOME ($JAVA_HOME)}. Patina needs a JDK, version 17 or newer."
  elif [ "$version" -lt 17 ]; then
    problem="Java is too old. Patina needs a JDK, version 17 or newer."
  elif [ -n "$2" ] && ! command -v "${1}c" >/dev/null; then
    problem="Java has no compiler. Building Patina needs a JDK, version 17 or newer."
  fi
  if [ -n "$problem" ]; then
    note_missing "$problem" default-jdk java-latest-openjdk-devel jdk-openjdk java-21-openjdk-devel openjdk
  fi
}

require_maven() {
  command -v mvn >/dev/null || note_missing "Maven is missing. It builds Patina." maven maven maven maven maven
}

require_gtk() {
  { has_library libgtk-3.so.0 && has_library libXtst.so.6; } ||
    note_missing "GTK 3 is missing. The editor's window needs it." \
      "libgtk-3-0 libxtst6" "gtk3 libXtst" "gtk3 libxtst" "libgtk-3-0 libXtst6" ""
}

require_egl() {
  has_library libEGL.so.1 ||
    note_missing "EGL is missing. Patina draws with OpenGL through it." \
      "libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri" "mesa-libEGL mesa-libGL mesa-dri-drivers" mesa "Mesa-libEGL1 Mesa-libGL1 Mesa-dri" ""
}

require_display() {
  [ "$(uname)" = Linux ] && [ -z "${DISPLAY:-}" ] || return 0
  if [ -n "${WAYLAND_DISPLAY:-}" ]; then
    note_missing "An X display is missing (DISPLAY is not set). Under Wayland the editor needs Xwayland." \
      xwayland xorg-x11-server-Xwayland xorg-xwayland xwayland ""
  else
    note_missing "A display is missing (DISPLAY is not set). Start the editor from a desktop, or with \`xvfb-run ./patina\`. The other commands need none." \
      "xvfb xauth" xorg-x11-server-Xvfb xorg-server-xvfb xvfb-run ""
  fi
}

# stop_if_anything_is_missing AS_JSON
stop_if_anything_is_missing() {
  [ ${#missing[@]} -gt 0 ] || return 0
  local sudo='sudo ' install message
  if [ "$EUID" = 0 ]; then sudo=; fi
  case $installer in
    '') install="your system's package manager" ;;
    pacman) install="${sudo}pacman -S ${packages[*]}" ;;
    brew) install="brew install ${packages[*]}" ;;
    *) install="$sudo$installer install ${packages[*]}" ;;
  esac
  printf 'patina: %s\n' "${missing[@]}" >&2
  printf 'Install what is missing with:\n    %s\n' "$install" >&2
  if [ -n "$1" ]; then
    message="${missing[*]} Install what is missing with: $install"
    message=${message//\\/\\\\}
    printf '{"findings": [{"severity": "error", "code": "missing-requirement", "file": null, "line": null, "column": null, "message": "%s"}]}\n' \
      "${message//\"/\\\"}"
  fi
  exit 2
}
