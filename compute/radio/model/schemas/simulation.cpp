// The array, the observation and the sky of a simulation.
#include "compute/radio/model/params.h"

namespace skybeam::radio {

const Schema<ArrayParams>& arraySchema() {
    using P = ArrayParams;
    const std::vector<std::string> generated{"y", "spiral", "ring"};
    static const Schema<P> schema{
        "array",
        TEXT("Array"),
        {
            field("design", &P::design)
                .label(TEXT("Design"))
                .choices({{"y", TEXT("Y, like the VLA")},
                          {"spiral", TEXT("Spiral")},
                          {"ring", TEXT("Ring")},
                          {"file", TEXT("From a file")},
                          {"vla_a", TEXT("VLA A")},
                          {"vla_b", TEXT("VLA B")},
                          {"vla_c", TEXT("VLA C")},
                          {"vla_d", TEXT("VLA D")},
                          {"alma_c3", TEXT("ALMA C-3")},
                          {"alma_c6", TEXT("ALMA C-6")},
                          {"meerkat", TEXT("MeerKAT")},
                          {"vlba", TEXT("VLBA")},
                          {"eht", TEXT("EHT 2017")}})
                .help(TEXT("The rule that places the antennas, or a real array.")),
            field("antennas", &P::antennas)
                .label(TEXT("Antennas"))
                .range(2, 2047)
                .enabledWhen("design", generated)
                .help(TEXT("The number of baselines grows with its square.")),
            field("radius_m", &P::radiusM)
                .label(TEXT("Radius"))
                .unit("m")
                .range(1, 1e7)
                .enabledWhen("design", generated)
                .help(TEXT("The distance of the farthest antenna from the centre. It sets the resolution.")),
            field("latitude_deg", &P::latitudeDeg)
                .label(TEXT("Latitude"))
                .unit("°")
                .range(-90, 90)
                .step(1)
                .enabledWhen("design", generated)
                .help(TEXT("Of the site; north is positive.")),
            field("layout", &P::layout)
                .label(TEXT("Layout file"))
                .enabledWhen("design", {"file"})
                .help(TEXT("Antenna positions, as a CASA .cfg file or a table of east, north and up.")),
            field("layout_columns", &P::layoutColumns)
                .label(TEXT("Layout's columns"))
                .enabledWhen("design", {"file"})
                .advanced()
                .help(TEXT("Where the headings do not say: any columns by name or number, with units, like east=2 "
                           "[km], north=3 [km], or latitude=2, longitude=3.")),
            field("layout_latitude_deg", &P::layoutLatitudeDeg)
                .label(TEXT("Layout's latitude"))
                .unit("°")
                .range(-90, 90)
                .step(1)
                .advanced()
                .enabledWhen("design", {"file"})
                .help(TEXT("For a layout file that does not say where it stands.")),
            field("more_designs", &P::moreDesigns)
                .label(TEXT("More configurations"))
                .help(TEXT(
                    "Real arrays at the same site, like vla_c, vla_d. Each repeats the observation on the next day.")),
            field("second_layout", &P::secondLayout)
                .label(TEXT("Second layout file"))
                .advanced()
                .help(TEXT("A further configuration at the same site, from a file.")),
            field("moves", &P::moves)
                .label(TEXT("Moved antennas"))
                .advanced()
                .help(TEXT("New places, as 'number east north' in metres, with semicolons between antennas.")),
        }};
    return schema;
}

const Schema<ObservingParams>& observingSchema() {
    using P = ObservingParams;
    static const Schema<P> schema{
        "observing",
        TEXT("Observation"),
        {
            field("dec_deg", &P::declinationDeg)
                .label(TEXT("Declination"))
                .unit("°")
                .range(-90, 90)
                .step(1)
                .help(TEXT("Baselines trace circles at the pole, and straight lines at the equator.")),
            field("ra_deg", &P::rightAscensionDeg)
                .label(TEXT("Right ascension"))
                .unit("°")
                .range(0, 360)
                .step(1)
                .advanced()
                .help(TEXT("In J2000. Without a date it only labels the files that are written.")),
            field("date", &P::date)
                .label(TEXT("Date"))
                .advanced()
                .help(TEXT("The day of the source's transit in UTC, like 2024-04-10. Baselines then follow precession, "
                           "nutation and aberration. Without one the sky is fixed.")),
            field("start_h", &P::startHourAngleH)
                .label(TEXT("First hour angle"))
                .unit("h")
                .range(-12, 12)
                .step(0.25)
                .help(TEXT("0 is the source's transit.")),
            field("duration_h", &P::durationH)
                .label(TEXT("Duration"))
                .unit("h")
                .range(0, 24)
                .step(0.25)
                .help(TEXT("A baseline is left out while the source is below the horizon of either antenna.")),
            field("min_elevation_deg", &P::lowestElevationDeg)
                .label(TEXT("Lowest elevation"))
                .unit("°")
                .range(0, 90)
                .step(1)
                .advanced()
                .help(TEXT("An antenna observes only while the source stands higher than this.")),
            field("times", &P::times)
                .label(TEXT("Time steps"))
                .range(1, 100'000)
                .advanced()
                .help(TEXT("Evenly spaced, with both ends included.")),
            field("frequency_mhz", &P::frequencyMhz)
                .label(TEXT("Frequency"))
                .unit("MHz")
                .range(1, 1e7)
                .help(TEXT("Of the first channel.")),
            field("channels", &P::channels)
                .label(TEXT("Channels"))
                .range(1, 65536)
                .advanced()
                .help(TEXT("Each channel samples the uv plane at another radius.")),
            field("channel_width_mhz", &P::channelWidthMhz)
                .label(TEXT("Channel width"))
                .unit("MHz")
                .range(1e-6, 1e6)
                .advanced()
                .help(TEXT("The step from one channel to the next.")),
            field("noise_jy", &P::noiseJy)
                .label(TEXT("Noise"))
                .unit("Jy")
                .range(0, 1e9)
                .step(0.01)
                .help(TEXT("The standard deviation of each visibility's real and imaginary part.")),
            field("integration_s", &P::integrationS)
                .label(TEXT("Integration time"))
                .unit("s")
                .range(0, 1e6)
                .advanced()
                .help(TEXT("Above 0, each baseline also gets the noise of its two antennas' SEFDs, over this time and "
                           "one channel.")),
            field("sefd_jy", &P::sefdJy)
                .label(TEXT("SEFD"))
                .unit("Jy")
                .range(1e-6, 1e12)
                .advanced()
                .help(TEXT("The system equivalent flux density of an antenna whose layout gives none.")),
            field("gain_error_percent", &P::gainErrorPercent)
                .label(TEXT("Error of the gains"))
                .unit("%")
                .range(0, 100)
                .advanced()
                .help(TEXT("The standard deviation of each antenna's amplitude, which is constant in time.")),
            field("phase_error_deg", &P::phaseErrorDeg)
                .label(TEXT("Error of the phases"))
                .unit("°")
                .range(0, 1000)
                .step(5)
                .advanced()
                .help(TEXT("The standard deviation of each antenna's phase, which wanders in time.")),
            field("phase_time_s", &P::phaseTimeS)
                .label(TEXT("Time scale of the phases"))
                .unit("s")
                .range(0.001, 1e9)
                .advanced()
                .help(TEXT("After this time an antenna's phase has forgotten its value.")),
            field("seed", &P::seed)
                .label(TEXT("Seed"))
                .atLeast(0)
                .advanced()
                .help(TEXT("The same seed gives the same noise.")),
        }};
    return schema;
}

const Schema<SkyParams>& skySchema() {
    using P = SkyParams;
    static const Schema<P> schema{
        "sky",
        TEXT("Sky"),
        {
            field("model", &P::kind)
                .label(TEXT("Model"))
                .choices({{"galaxy", TEXT("Radio galaxy")},
                          {"point", TEXT("One point")},
                          {"double", TEXT("Two points")},
                          {"lattice", TEXT("Lattice")},
                          {"file", TEXT("From a file")}})
                .help(TEXT("What the array looks at.")),
            field("sky_file", &P::file)
                .label(TEXT("Sky file"))
                .enabledWhen("model", {"file"})
                .help(TEXT("A FITS, PNG, TIFF or JPEG picture, or a table of points and Gaussians.")),
            field("sky_columns", &P::columns)
                .label(TEXT("Source list's columns"))
                .enabledWhen("model", {"file"})
                .advanced()
                .help(TEXT("Where the headings do not say: any columns by name or number, with units, like east=1, "
                           "north=2, flux=peak [mJy].")),
            field("extent_arcsec", &P::extentArcsec)
                .label(TEXT("Extent"))
                .unit("″")
                .range(1e-9, 250'000)
                .help(TEXT("The width of a built-in model, or of a picture that has no scale of its own.")),
            field("flux_jy", &P::fluxJy)
                .label(TEXT("Total flux"))
                .unit("Jy")
                .range(0, 1e9)
                .help(TEXT("The sum over a built-in model, or over a PNG, TIFF or JPEG picture.")),
        }};
    return schema;
}

} // namespace skybeam::radio
