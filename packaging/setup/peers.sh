# shellcheck shell=bash
# The established programs that run beside the benchmarks. Needs environments.sh.

ducc_release=0.41.0

build_ducc() {
    local stamp=${cache:?}/ducc/skybeam-ducc-$ducc_release
    [[ -f $stamp ]] && return
    say "compiling ducc0 $ducc_release for this CPU, which takes several minutes"
    CC=$cache/env/bin/gcc CXX=$cache/env/bin/g++ DUCC0_OPTIMIZATION=native-strip \
        "$cache/ducc/bin/python" -m pip install --quiet --no-binary ducc0 "ducc0==$ducc_release" >&2 && touch "$stamp"
}

# Its own pins ask for a Pillow that has no wheel for this Python.
add_cedar() {
    "${cache:?}/cedar/bin/python" -m pip install --quiet --no-deps cedar-solve==0.5.1 >&2
}

install_srw() {
    "${cache:?}/srw/bin/python" -m pip install --quiet srwpy==4.2.1 >&2
}

install_wofry() {
    "${cache:?}/wofry/bin/python" -m pip install --quiet wofryimpl==1.0.40 >&2
}

# offer_peer NAME [FINISH]: installs a peer and names its Python in SKYBEAM_NAME_PYTHON, unless the user has named one.
offer_peer() {
    local variable=SKYBEAM_${1^^}_PYTHON
    [[ -z ${!variable:-} ]] || return 0
    if (ensure_environment "$1" "environment-$1.yml" && "${2:-true}"); then
        export "$variable=$cache/$1/bin/python"
    else
        say "going on without $1: its benchmarks quote recorded times, and its tests skip"
    fi
}

# offer_peers [ARGS...]: the peers that ./run bench ARGS... needs.
offer_peers() {
    local names all='^ *$'
    names=$(sed -E 's/--(device|threads|runs)[ =]\S+|--json|--headlines//g; s/mpi_\S*/mpi/g' <<<"$*")
    [[ ! $names =~ $all|beamline|trace|fresnel ]] || offer_peer shadow3
    [[ ! $names =~ $all|beamline|waves|spectrum ]] || offer_peer srw install_srw
    [[ ! $names =~ $all|beamline|wofry ]] || offer_peer wofry install_wofry
    [[ ! $names =~ $all|radio|meerkat|skalow ]] || offer_peer ducc build_ducc
    [[ ! $names =~ $all|stars|solve|frame_to ]] || offer_peer cedar add_cedar
}
