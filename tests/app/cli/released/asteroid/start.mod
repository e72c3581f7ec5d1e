{A first guess: two smooth lobes with the right spin}

 2 {number of components}
{COMPONENT 0}
 c -0.33 {linear offset 0}
 c 0 {linear offset 1}
 c 0 {linear offset 2}
 c 0 {rotational offset 0}
 c 0 {rotational offset 1}
 c 0 {rotational offset 2}
 harmonic {component type}
 9 {number of harmonics}
 c 1.1 {scale factor 0}
 c 1 {scale factor 1}
 c 0.92 {scale factor 2}
 f 0.4700 {degree 0}
 f 0  f 0  f 0 {degree 1}
 f 0  f 0.0120  f 0  f 0  f 0 {degree 2}
 f 0  f 0  f -0.0100  f 0  f 0  f 0.0150  f 0 {degree 3}
 f 0  f 0  f 0  f 0  f 0.0080  f 0  f 0  f 0  f 0 {degree 4}
 f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0 {degree 5}
 f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0 {degree 6}
 f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0 {degree 7}
 f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0 {degree 8}
 f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0 {degree 9}
 30 {number of theta steps}
{COMPONENT 1}
 c 0.53 {linear offset 0}
 c 0 {linear offset 1}
 c 0 {linear offset 2}
 c 0 {rotational offset 0}
 c 0 {rotational offset 1}
 c 0 {rotational offset 2}
 harmonic {component type}
 7 {number of harmonics}
 c 1.08 {scale factor 0}
 c 1 {scale factor 1}
 c 0.95 {scale factor 2}
 f 0.3700 {degree 0}
 f 0  f 0  f 0 {degree 1}
 f 0  f 0  f 0  f 0  f -0.0120 {degree 2}
 f 0  f 0.0100  f 0  f 0  f 0  f 0  f 0.0090 {degree 3}
 f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0 {degree 4}
 f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0 {degree 5}
 f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0 {degree 6}
 f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0  f 0 {degree 7}
 24 {number of theta steps}

{PHOTOMETRIC FUNCTIONS}
 1 {number of radar scattering laws}
 cosine {type}
 c 0.12 {R}
 c 1.2 {C}
 1 {number of optical scattering laws}
 lommel {type}
 c 0.4 {R}

{SPIN STATE}
2031 3 14 2 0 0 {yyyy mo dd hh mm ss of t0}
 c 170 {angle 0 (deg) lambda=80}
 c 35 {angle 1 (deg) beta=55}
 c 95 {angle 2 (deg)}
 c 0  c 0  c 1728 {spin (deg/day) P=5}
 c 1  c 1  c 1 {moments of inertia}
 c 0  c 0  c 0 {spin dot}
 c 0  c 0  c 0 {libration}
 0 {number of spin impulses}
