# graphify-hook-start (format 1; `graphify hook uninstall` removes this block)
# Updates the graph in the background. It never delays or fails the git command.
(
    set +eu
    trap '' HUP
    [ "${GRAPHIFY_SKIP_HOOK:-0}" = 0 ] || exit
    git_dir=$(git rev-parse --absolute-git-dir) || exit

    # A rebase commits many times, and must find the tree as it left it: wait for its end.
    patience=10
    while [ -d "$git_dir/rebase-merge" ] || [ -d "$git_dir/rebase-apply" ]; do
        case ${0##*/} in post-commit*) exit ;; esac
        [ "$patience" -gt 0 ] || exit
        patience=$((patience - 1))
        sleep 1
    done

    python=$(git config --local graphify.python)
    if [ -x "$python" ]; then set -- "$python" -P -m graphify; else set -- graphify; fi
    git config --local --get-all graphify.root | while IFS= read -r root; do
        # A linked work tree has a graph only if someone built one there.
        if [ ! -f "$git_dir/commondir" ] || (cd "./$root" && cd "${GRAPHIFY_OUT:-graphify-out}") 2>/dev/null; then
            [ ! -d "./$root" ] || "$@" build "./$root" --quiet </dev/null
        fi
    done >"$git_dir/graphify.log" 2>&1
) </dev/null >/dev/null 2>&1 &
# graphify-hook-end
