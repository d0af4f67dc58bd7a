#!/bin/sh
# Runs $TESTED_CHROMIUM without the work that pays off only in a page that lives for minutes.

# It would load its address bar's pop-ups for every profile, even when headless, at half a second of CPU each, and
# start a spare renderer. Only the last --disable-features counts, so this adds to the one that Playwright gives.
UNUSED=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess
for flag; do
  shift
  case $flag in --disable-features=*) flag=$flag,$UNUSED ;; esac
  set -- "$@" "$flag"
done

# ANGLE would compile each program for a guessed draw as it is linked, and again for the real one.
NO_WARM_UP=--disable-angle-features=warmUpPipelineCacheAtLink

# V8 optimises a function only once it is ten times as hot as usual. Most would not run again before their worker ends.
LATE_JIT='--invocation-count-for-maglev=4000 --invocation-count-for-maglev-osr=1000'
LATE_JIT="$LATE_JIT --invocation-count-for-turbofan=30000 --invocation-count-for-osr=5000"

exec "$TESTED_CHROMIUM" --disable-features=$UNUSED $NO_WARM_UP --js-flags="$LATE_JIT" "$@"
