#!/bin/sh
# Runs $TESTED_CHROMIUM without its address bar's pop-ups. It would load them for every profile, even when headless, at
# half a second of CPU each. Only the last --disable-features counts, so this adds to the one that Playwright gives.
POP_UPS=WebUIOmniboxPopup,WebUIOmniboxAimPopup
for flag; do
  shift
  case $flag in --disable-features=*) flag=$flag,$POP_UPS ;; esac
  set -- "$@" "$flag"
done
exec "$TESTED_CHROMIUM" --disable-features=$POP_UPS "$@"
