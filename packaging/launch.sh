# shellcheck shell=bash
# What the launcher of a checkout and that of a Linux package share. It goes with requirements.sh.

# Sets command, json and draws. The editor takes one word at most. Anything more is a mistake for Patina to explain,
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
    if [ "$command" = editor ] && [[ $words -gt 1 || $argument = -* ]]; then command=mistake; fi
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
