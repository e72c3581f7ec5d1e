#include "compute/stars/model/schemas/schemas.h"

namespace skybeam::stars {

const Schema<InputParams>& inputSchema() {
    using P = InputParams;
    static const Schema<P> schema{
        "input",
        TEXT("Files"),
        {
            nestedField("catalog", &P::catalog, &CatalogParams::path)
                .label(TEXT("Catalogue"))
                .help(TEXT("A star catalogue in any known layout. Without one, the built-in Tycho-2 stars to V 10.")),
            field("photograph", &P::photograph)
                .label(TEXT("Photograph"))
                .help(TEXT("A real frame as PNG, TIFF, JPEG or FITS, or a folder of them, to solve, to calibrate with, "
                           "or to blink against.")),
            field("attitude_file", &P::attitudeFile)
                .label(TEXT("Attitude file"))
                .advanced()
                .help(TEXT("A CCSDS AEM file, an STK attitude file, a SPICE CK, or a table with the columns time_s, "
                           "qx, qy, qz and qw.")),
            field("clock_file", &P::clockFile)
                .label(TEXT("Clock kernel"))
                .advanced()
                .help(TEXT("For a SPICE CK: the text kernel of the spacecraft's clock (SCLK).")),
            field("spice_id", &P::spiceId)
                .label(TEXT("SPICE ID"))
                .range(-2000000000, 2000000000)
                .advanced()
                .help(TEXT("For a SPICE CK that holds several structures: the one that carries the camera.")),
            field("psf_file", &P::psfFile)
                .label(TEXT("PSF file"))
                .advanced()
                .help(TEXT("A FITS image of the PSF, with the star at its reference pixel or else at its middle.")),
            field("camera_file", &P::cameraFile)
                .label(TEXT("Camera file"))
                .advanced()
                .help(TEXT("A calibration of OpenCV or ROS, as YAML, XML or JSON. It sets the camera's size, scale and "
                           "distortion.")),
            field("orbit_file", &P::orbitFile)
                .label(TEXT("Orbit file"))
                .advanced()
                .help(TEXT("Two-line elements, a CCSDS OMM or a CCSDS OEM.")),
            field("satellite", &P::satellite)
                .label(TEXT("Satellite"))
                .advanced()
                .help(TEXT("For an orbit file with the elements of several: its name, its catalogue number or its "
                           "international designator.")),
            field("baffle_file", &P::baffleFile)
                .label(TEXT("Baffle file"))
                .advanced()
                .help(TEXT("A table of angle_deg off the boresight, and attenuation: the share of the light on the "
                           "aperture that is strewn over the sensor.")),
            field("jitter_file", &P::jitterFile)
                .label(TEXT("Jitter file"))
                .advanced()
                .help(TEXT("A table of frequency_hz and psd_arcsec2_hz: the one-sided spectrum of the jitter about "
                           "each axis.")),
            field("response_file", &P::responseFile)
                .label(TEXT("Response file"))
                .advanced()
                .help(TEXT("A table of wavelength_nm and response. Only the curve's shape counts.")),
            field("centroids", &P::centroidFile)
                .label(TEXT("Centroids"))
                .advanced()
                .help(TEXT("A table of x_px, y_px and flux, which is solved in place of a picture.")),
            field("answers", &P::answerFile)
                .label(TEXT("Answers"))
                .advanced()
                .help(TEXT("Another program's attitudes for the frames of this sequence, which qualify scores in place "
                           "of Skybeam's solver.")),
            field("mirrored", &P::mirrorsPhotograph)
                .label(TEXT("Mirror the photograph"))
                .advanced()
                .help(TEXT("Swaps its left and right when it is read.")),
            nestedField("ra_unit", &P::catalog, &CatalogParams::raUnit)
                .label(TEXT("Unit of RA"))
                .choices({{"auto", TEXT("As the file says")},
                          {"degrees", TEXT("Degrees")},
                          {"hours", TEXT("Hours")},
                          {"radians", TEXT("Radians")}})
                .advanced()
                .help(TEXT("For a table that does not state it. Radians hold for Dec too.")),
            nestedField("catalog_epoch_yr", &P::catalog, &CatalogParams::epochYr)
                .label(TEXT("Catalogue epoch"))
                .unit("yr")
                .range(0, 3000)
                .advanced()
                .help(TEXT("The date of the catalogue's positions, if its file states none. 0 takes the catalogue's "
                           "usual one.")),
            nestedField("ra_column", &P::catalog, &CatalogParams::raColumn)
                .label(TEXT("RA column"))
                .advanced()
                .help(TEXT("The name or number of the column of right ascensions, if it is not found by itself.")),
            nestedField("dec_column", &P::catalog, &CatalogParams::decColumn)
                .label(TEXT("Dec column"))
                .advanced()
                .help(TEXT("The name or number of the column of declinations, if it is not found by itself.")),
            nestedField("mag_column", &P::catalog, &CatalogParams::magColumn)
                .label(TEXT("Magnitude column"))
                .advanced()
                .help(TEXT("The name or number of the column of magnitudes. Without one, V is preferred, and then G.")),
            nestedField("catalog_columns", &P::catalog, &CatalogParams::columns)
                .label(TEXT("Catalogue's columns"))
                .advanced()
                .help(TEXT("Where the headings do not say: any columns by name or number, with units, like ra=1 [h], "
                           "dec=2, mag=Vmag.")),
            field("attitude_columns", &P::attitudeColumns)
                .label(TEXT("Attitudes' columns"))
                .advanced()
                .help(TEXT("Where the headings do not say: any columns by name or number, with units, like time=1 "
                           "[ms], qw=2, qx=3, qy=4, qz=5.")),
            field("baffle_columns", &P::baffleColumns)
                .label(TEXT("Baffle's columns"))
                .advanced()
                .help(TEXT("Where the headings do not say: any columns by name or number, like angle=1 [deg], "
                           "attenuation=2.")),
            field("jitter_columns", &P::jitterColumns)
                .label(TEXT("Jitter's columns"))
                .advanced()
                .help(TEXT("Where the headings do not say: any columns by name or number, like frequency=1, psd=2.")),
            field("response_columns", &P::responseColumns)
                .label(TEXT("Response's columns"))
                .advanced()
                .help(TEXT("Where the headings do not say: any columns by name or number, like wavelength=1 [nm], "
                           "response=2.")),
            field("centroid_columns", &P::centroidColumns)
                .label(TEXT("Centroids' columns"))
                .advanced()
                .help(TEXT("Where the headings do not say: any columns by name or number, like x=1, y=2, flux=3.")),
            field("answer_columns", &P::answerColumns)
                .label(TEXT("Answers' columns"))
                .advanced()
                .help(TEXT("Where the headings do not say: any columns by name or number, like frame=1, ra=2, dec=3, "
                           "roll=4.")),
        }};
    return schema;
}

const Schema<Setup>& presetSchema() {
    static const Schema<Setup> schema{
        "preset",
        TEXT("Preset"),
        {field<Setup>(
             "name", [](Setup& setup) { return setup.preset; }, applyPreset)
             .label(TEXT("Start from"))
             .choices({{"none", TEXT("None")},
                       {"tracker", TEXT("Star tracker")},
                       {"cubesat", TEXT("CubeSat")},
                       {"ground", TEXT("Ground IMX265")}})
             .help(
                 TEXT("Starting values for the camera, the PSF, the exposure, the sky's background and the sensor."))}};
    return schema;
}

const Schema<SequenceParams>& sequenceSchema() {
    using P = SequenceParams;
    static const Schema<P> schema{
        "sequence",
        TEXT("Sequence"),
        {
            field("frames", &P::frames)
                .label(TEXT("Frames"))
                .range(1, 1000000)
                .help(TEXT("How many frames a sequence has.")),
            field("interval_s", &P::intervalS)
                .label(TEXT("Interval"))
                .unit("s")
                .range(1e-6, 1e6)
                .help(TEXT("From one frame's start to the next one's.")),
            field("start_s", &P::startS)
                .label(TEXT("Start"))
                .unit("s")
                .range(-1e9, 1e9)
                .advanced()
                .help(
                    TEXT("The first frame's start, from the given attitude or from an attitude file's first sample.")),
            field("frame", &P::frame)
                .label(TEXT("Frame shown"))
                .range(0, 999999)
                .help(TEXT("Which frame of the sequence a single picture is, counting from 0.")),
            field("index", &P::index)
                .label(TEXT("Frame's number"))
                .range(0, 999999)
                .advanced()
                .help(TEXT("Numbers a frame that is made alone. It gets the time and the noise of that frame of a "
                           "sequence, but an attitude that you give holds at its own start.")),
            field("step", &P::step)
                .label(TEXT("Step of a loop"))
                .range(0, 1e9)
                .advanced()
                .help(TEXT(
                    "Counts the calls of a closed loop. Each step draws new noise, cosmic rays and false stars, and "
                    "leaves the attitude and the time as they are.")),
        }};
    return schema;
}

const Schema<SimulatorParams>& simulatorSchema() {
    using P = SimulatorParams;
    static const Schema<P> schema{"simulator",
                                  TEXT("Simulator"),
                                  {
                                      field("method", &P::method)
                                          .label(TEXT("Method"))
                                          .choices({{"auto", TEXT("Automatic")},
                                                    {"sequential", TEXT("Sequential")},
                                                    {"star_centric", TEXT("Star-centric")},
                                                    {"adaptive", TEXT("Adaptive (lookup table)")}})
                                          .advanced()
                                          .help(TEXT("Sequential is the plain reference, star-centric works out each "
                                                     "stamp, and adaptive looks it up in a table.")),
                                  }};
    return schema;
}

const Schema<FileParams>& fileSchema() {
    using P = FileParams;
    static const Schema<P> schema{
        "files",
        TEXT("Written files"),
        {
            field("truth", &P::truth)
                .label(TEXT("Truth table"))
                .advanced()
                .help(TEXT("Write a table of the stars beside a single frame. A sequence always has them.")),
            field("format", &P::format)
                .label(TEXT("Format"))
                .choices({{"fits", TEXT("FITS")}, {"png", TEXT("PNG")}, {"tiff", TEXT("TIFF")}, {"raw", TEXT("Raw")}})
                .advanced()
                .help(TEXT("Of a sequence's frames, and of a single frame whose name ends in no known extension.")),
        }};
    return schema;
}

} // namespace skybeam::stars
