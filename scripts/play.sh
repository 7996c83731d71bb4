#!/bin/sh
# Run this to play on Linux.
here=$(dirname "$(readlink -f "$0" 2>/dev/null || printf %s "$0")")

# Any Python that can open the window comes before one that can only explain why it cannot.
for needs in 'import tkinter; assert tkinter.TkVersion >= 8.6' ''; do
    IFS=:
    for folder in $PATH; do
        # Without Apple's developer tools, its python3 is a stub that would open their installer.
        [ "$folder" = /usr/bin ] && [ -x /usr/bin/xcode-select ] &&
            ! /usr/bin/xcode-select -p >/dev/null 2>&1 && continue
        for python in "$folder/python3" "$folder/python" "$folder"/python3.? "$folder"/python3.??; do
            if "$python" -c "import sys; assert sys.version_info >= (3, 9); $needs" 2>/dev/null; then
                exec "$python" "$here/play.pyw" "$@"
            fi
        done
    done
done

message="Tic-tac-toe needs Python 3.9 or later, which you can get from python.org."
echo "$message" >&2
# After a double-click nobody sees standard error.
[ -t 2 ] || {
    zenity --warning --text "$message" || kdialog --sorry "$message" ||
        notify-send "$message" || xmessage -center "$message"
} 2>/dev/null
exit 1
