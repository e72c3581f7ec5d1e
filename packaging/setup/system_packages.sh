# shellcheck shell=bash
# The window tests need a virtual display and Mesa's OpenGL, which only the system's package manager has.

has_test_display() {
    command -v Xvfb >/dev/null || return
    local libraries
    libraries=$(PATH=$PATH:/sbin:/usr/sbin ldconfig -p)
    [[ $libraries == *libGLX_mesa* && $libraries == *libEGL_mesa* ]]
}

test_display_install_line() {
    if command -v apt-get >/dev/null; then
        echo "apt-get update && apt-get install -y xvfb xauth libgl1-mesa-dri libglx-mesa0 libegl-mesa0"
    elif command -v dnf >/dev/null; then
        echo "dnf install -y xorg-x11-server-Xvfb xorg-x11-xauth mesa-dri-drivers mesa-libGL mesa-libEGL"
    elif command -v zypper >/dev/null; then
        echo "zypper install -y xorg-x11-server-Xvfb xauth Mesa-dri Mesa-libGL1 Mesa-libEGL1"
    elif command -v pacman >/dev/null; then
        echo "pacman -S --needed --noconfirm xorg-server-xvfb xorg-xauth mesa"
    else
        fail "the tests need Xvfb and Mesa (GLX and EGL); install them, then run this again"
    fi
}

ensure_test_display() {
    has_test_display && return
    local line become=()
    line=$(test_display_install_line) || exit
    if [[ $(id -u) != 0 ]]; then
        sudo -n true 2>/dev/null || fail "the tests need Xvfb and Mesa. Install them with:"$'\n'"sudo sh -c '$line'"
        become=(sudo -n)
    fi
    say "installing Xvfb and Mesa for the tests"
    "${become[@]}" env DEBIAN_FRONTEND=noninteractive sh -c "$line" >&2 || fail "this failed: $line"
}
