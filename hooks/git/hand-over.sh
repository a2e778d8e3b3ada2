# graphify-hook-start
# The hook that was here could not take a block of shell, so it was moved, and runs from there.
graphify_kept="$(dirname "$0")/before-graphify/$(basename "$0" .legacy)"
if [ -x "$graphify_kept" ]; then "$graphify_kept" "$@"; fi
# graphify-hook-end
