#include "compute/asteroid/methods/start/start.h"

namespace skybeam::asteroid {

Sections startSections(StartParams& params) {
    using P = StartParams;
    static const Schema<P> body{
        "body",
        TEXT("First guess"),
        {field("diameter_km", &P::diameterKm)
             .label(TEXT("Diameter"))
             .unit("km")
             .range(0, 1e4)
             .help(TEXT("At 0 it is measured from the frames. Lightcurves alone do not show it, and give 1 km.")),
         field("period_h", &P::periodH)
             .label(TEXT("Period"))
             .unit("h")
             .range(0, 1e6)
             .help(TEXT("A period that is given is held. At 0 it is estimated from the lightcurves, or from the "
                        "echoes' bandwidth.")),
         field("pole_lambda_deg", &P::poleLambdaDeg)
             .label(TEXT("Pole longitude"))
             .unit("°")
             .range(-360, 720)
             .step(5)
             .advanced()
             .help(TEXT("Ecliptic. A reconstruction searches the whole sky, whatever is given here.")),
         field("pole_beta_deg", &P::poleBetaDeg)
             .label(TEXT("Pole latitude"))
             .unit("°")
             .range(-90, 90)
             .step(5)
             .advanced()
             .help(TEXT("Its ecliptic latitude."))}};
    static const Schema<P> lightcurves{
        "lightcurves",
        TEXT("Lightcurves"),
        {field("error_mag", &P::errorMag)
             .label(TEXT("Error"))
             .unit("mag")
             .range(1e-5, 10)
             .step(0.005)
             .help(TEXT("Of points for which the file gives none, as in all of DAMIT's.")),
         field("absolute", &P::absolute)
             .label(TEXT("Keep calibration"))
             .help(TEXT("Calibrated curves of one band then share a zero point, and the albedo and the phase function "
                        "are fitted. "
                        "Otherwise each curve has its own.")),
         field("lightcurve_columns", &P::lightcurveColumns)
             .label(TEXT("Tables' columns"))
             .advanced()
             .help(TEXT("Where the headings do not say: any columns by name or number, with units, like time=1 [MJD], "
                        "flux=4, flux_error=5."))}};
    static const Schema<P> frames{
        "frames",
        TEXT("Frames"),
        {field("transmitter_mhz", &P::transmitterMhz)
             .label(TEXT("Transmitter"))
             .unit("MHz")
             .atLeast(0)
             .help(TEXT("2380 at Arecibo, and 8560 at Goldstone. At 0 it comes from the headers, or is 2380.")),
         field("row_us", &P::rowUs)
             .label(TEXT("Row height"))
             .unit("µs")
             .atLeast(0)
             .help(TEXT("Of delay-Doppler frames. At 0 it comes from their headers.")),
         field("column_hz", &P::columnHz)
             .label(TEXT("Column width"))
             .unit("Hz")
             .atLeast(0)
             .help(TEXT("Of delay-Doppler frames. At 0 it comes from their headers.")),
         field("bin_hz", &P::binHz)
             .label(TEXT("Spectra's bins"))
             .unit("Hz")
             .atLeast(0)
             .help(TEXT("The width of a Doppler spectrum's bin. At 0 it comes from the header.")),
         field("rows", &P::rows)
             .label(TEXT("Rows"))
             .range(0, 65536)
             .help(
                 TEXT("Of frames whose files do not show their size: raw data, and text with one value on each line.")),
         field("columns", &P::columns)
             .label(TEXT("Columns"))
             .range(0, 65536)
             .help(TEXT("Of the same frames. Such a file with fewer values is taken for a spectrum.")),
         field("pixel_arcsec", &P::pixelArcsec)
             .label(TEXT("Optical pixel"))
             .unit("″")
             .atLeast(0)
             .help(TEXT("Above 0, images without radar keys are optical ones of this scale. North is up, unless their "
                        "headers give celestial coordinates.")),
         field("psf", &P::psf)
             .label(TEXT("Point-spread function"))
             .help(TEXT("A star on the optical images' pixels, without its background. A list's column 'psf' gives "
                        "each image its own.")),
         field("com_row", &P::comRow)
             .label(TEXT("COM row"))
             .advanced()
             .help(TEXT("Of the centre of mass, from 1, for frames that give none. At 0 it lies one radius behind the "
                        "echo's edge.")),
         field("com_column", &P::comColumn)
             .label(TEXT("COM column"))
             .advanced()
             .help(TEXT("Of the centre of mass in delay-Doppler frames, from 1. At 0 it comes from the header, or is "
                        "the middle.")),
         field("samples_per_baud", &P::samplesPerBaud)
             .label(TEXT("Samples per baud"))
             .range(0, 256)
             .advanced()
             .help(TEXT("As in an obs file. At 0 it comes from the header, or is 1.")),
         field("stride", &P::stride)
             .label(TEXT("Stride"))
             .range(0, 256)
             .advanced()
             .help(TEXT("The number of samples from one row to the next. At 0 it comes from the header, or is 1.")),
         field("code", &P::code)
             .label(TEXT("Code"))
             .advanced()
             .choices({{"header", TEXT("From the header")},
                       {"short", TEXT("Short")},
                       {"long_orig", TEXT("Long, original")},
                       {"long_mod", TEXT("Long, modified")}})
             .help(TEXT("How the delay was decoded. Where the header does not say, it is long_mod.")),
         field("dc_column", &P::dcColumn)
             .label(TEXT("DC column"))
             .advanced()
             .enabledWhen("code", {"header", "short"})
             .help(TEXT("The centre of a short code's Doppler filter, from 1. At 0 it comes from the header, or is the "
                        "COM column.")),
         field("fft_length", &P::fftLength)
             .label(TEXT("FFT length"))
             .atLeast(0)
             .advanced()
             .enabledWhen("code", {"header", "short"})
             .help(TEXT("The width of that filter in columns. At 0 it comes from the header, or has no effect.")),
         field("big_endian", &P::bigEndian)
             .label(TEXT("Big-endian"))
             .advanced()
             .help(TEXT("The byte order of raw and RDF data.")),
         field("spectrum_columns", &P::spectrumColumns)
             .label(TEXT("Spectra's columns"))
             .advanced()
             .help(TEXT("Where the headings do not say: any columns by name or number, like frequency=1, oc=4.")),
         field("list_columns", &P::listColumns)
             .label(TEXT("List's columns"))
             .advanced()
             .help(TEXT("Where the headings do not say: any columns by name or number, with units, like file=1, time=2 "
                        "[MJD], row=5."))}};
    static const Schema<P> size{
        "size",
        TEXT("Occultations"),
        {field("occultations", &P::occultations)
             .label(TEXT("Chords"))
             .help(TEXT("A file of occultation chords in ADAM's format, which are fitted with the other data."))}};
    return {body.bind(params), lightcurves.bind(params), frames.bind(params), size.bind(params)};
}

} // namespace skybeam::asteroid
