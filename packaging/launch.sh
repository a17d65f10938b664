# shellcheck shell=bash
# What the launcher of a checkout and that of a Linux package share. It goes with requirements.sh.

# Sets command, json and draws. The editor takes one path at most. Anything else is a mistake for Patina to explain,
# which needs no display.
read_arguments() {
  command=editor
  json=
  draws=
  local argument words=0
  for argument in "$@"; do
    case $argument in
      -h | --help | -V | --version) command=help && break ;;
      --json) json=yes ;;
      --debug) continue ;;
      --run | --run=* | --compile) draws=yes ;;
      new | import | export | pack-maps | render | validate-levels | upgrade-project | check-ron | check-surface | probe | shaders) [ "$words" = 0 ] && command=$argument ;;
    esac
    words=$((words + 1))
    if [ "$command" = editor ] && [[ $words -gt 1 || $argument = -* || ! -e $argument ]]; then command=mistake; fi
  done
}

require_for_command() {
  if [ "$command" = editor ]; then require_gtk; fi
  case $command$draws in editor | render* | check-surfaceyes | shadersyes) require_egl ;; esac
  if [ "$command" = editor ]; then require_display; fi
  stop_if_anything_is_missing "$json"
}

# Java 17 takes the encoding of file names from the locale, and in the C locale cannot open names in other scripts.
use_utf8_file_names() {
  if [ "$(uname)" = Linux ] && [ "$(locale charmap 2>/dev/null)" != UTF-8 ]; then
    export LC_ALL=C.UTF-8
  fi
}

editor_options=()

# suit_the_cores OPTIONS_FILE
suit_the_cores() {
  if [ "$command" = editor ] && [[ $(nproc 2>/dev/null) = [12] ]]; then editor_options+=("@$1"); fi
}

# use_class_archive FOLDER JAVA JAR PATH_OPTION...
# Adds to editor_options. An archive of parsed classes shortens the editor's start, and only a real window shows which
# classes those are. So one start lists them, the next has the archive made in the background, and later ones use it.
use_class_archive() {
  local folder=$1 java=$2 jar=$3 key
  shift 3
  [ "$command" = editor ] || return 0
  # An archive fits one Java and one build.
  # shellcheck disable=SC2012 # The listing is only summed.
  key=$({ ls -lLn "$(command -v "$java")" "$jar" | cksum; } 2>/dev/null) || return 0
  local name=$folder/${key%% *}
  if [ -f "$name.jsa" ]; then
    # Java starts without an archive that is stale or damaged, and would say so on standard output.
    editor_options+=("-XX:SharedArchiveFile=$name.jsa" -XX:+VerifySharedSpaces -Xlog:disable)
  elif mv "$name.list" "$name.$$.list" 2>/dev/null; then
    (
      # An editor that was killed, or still runs, leaves half a line.
      sed '$d' "$name.$$.list" >"$name.$$.whole.list"
      if nice -n 19 "$java" -Xshare:dump "-XX:SharedClassListFile=$name.$$.whole.list" "-XX:SharedArchiveFile=$name.$$.part" "$@"; then
        rm -f "$folder"/*.jsa
        mv "$name.$$.part" "$name.jsa"
      else
        # As with Java 17 and a space in the module path. It would fail again.
        touch "$name.refused"
      fi
      rm -f "$name".*list "$name.$$.part"
    ) </dev/null >/dev/null 2>&1 &
  elif [ ! -f "$name.refused" ] && mkdir -p "$folder" 2>/dev/null && [ -w "$folder" ]; then
    editor_options+=("-XX:DumpLoadedClassList=$name.list")
  fi
}
