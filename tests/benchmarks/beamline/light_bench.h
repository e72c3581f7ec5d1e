#pragma once

// Waves and spectra, against SRW if SKYBEAM_SRW_PYTHON names a Python that has srwpy, and against WOFRY if
// SKYBEAM_WOFRY_PYTHON names one that has wofryimpl.
namespace skybeam::beamline {

enum class WavePeer { Srw, Wofry };

void benchWaves(WavePeer peer);
void benchSpectrum();

} // namespace skybeam::beamline
