// How visibilities become images.
#include "compute/radio/model/setup.h"

namespace skybeam::radio {
namespace {

template <class T>
Field<Setup> imagingField(const std::string& key, T ImagingParams::* member) {
    return field<Setup>(
        key, [member](const Setup& setup) { return setup.imaging.*member; },
        [member](Setup& setup, T value) {
            ImagingParams imaging = setup.imaging;
            imaging.*member = value;
            setup.setImaging(imaging);
        });
}

} // namespace

const Schema<Setup>& imagingSchema() {
    using P = ImagingParams;
    static const Schema<Setup> schema{
        "imaging",
        TEXT("Image"),
        {
            imagingField("size_px", &P::sizePx)
                .label(TEXT("Size"))
                .unit("px")
                .range(2, 1'000'000)
                .step(32)
                .help(TEXT("Pixels along one side. Unless given, it is proposed from the shortest baselines.")),
            imagingField("cell_arcsec", &P::cellArcsec)
                .label(TEXT("Cell"))
                .unit("″")
                .range(1e-9, 100'000)
                .help(TEXT("The width of a pixel. Unless given, it is proposed from the longest baseline.")),
            imagingField("weighting", &P::weighting)
                .label(TEXT("Weighting"))
                .choices({{"natural", TEXT("Natural")}, {"uniform", TEXT("Uniform")}, {"briggs", TEXT("Briggs")}})
                .help(TEXT("Trades sensitivity against resolution.")),
            imagingField("robust", &P::robust)
                .label(TEXT("Robustness"))
                .range(-2, 2)
                .step(0.1)
                .enabledWhen("weighting", {"briggs"})
                .help(TEXT("-2 is close to uniform weighting, and 2 close to natural. The definition is WSClean's.")),
            imagingField("taper_arcsec", &P::taperArcsec)
                .label(TEXT("Taper"))
                .unit("″")
                .range(0, 1e6)
                .advanced()
                .help(TEXT("Smooths the image with a Gaussian of this full width at half maximum. 0 is none.")),
            imagingField("w_correction", &P::wCorrection)
                .label(TEXT("Correct for w"))
                .help(TEXT("Allows for the sky's curvature. Without it, the edge of a wide field blurs.")),
            imagingField("primary_beam", &P::correctsPrimaryBeam)
                .label(TEXT("Correct the primary beam"))
                .advanced()
                .help(TEXT("Also divides the image by the response of one dish, as far as that is above a fifth.")),
            imagingField("dish_m", &P::dishM)
                .label(TEXT("Dish diameter"))
                .unit("m")
                .range(0, 10'000)
                .advanced()
                .help(TEXT("Of an evenly lit dish with the telescope's beam. 0 takes it from the data.")),
        }};
    return schema;
}

const Schema<GridderParams>& gridderSchema() {
    using P = GridderParams;
    const std::vector<std::string> projecting{"hec", "wprojection"};
    static const Schema<P> schema{
        "gridder",
        TEXT("Gridder"),
        {
            field("gridder", &P::kind)
                .label(TEXT("Gridder"))
                .choices({{"wstacking", TEXT("W-stacking")},
                          {"exact", TEXT("Exact sum")},
                          {"hec", TEXT("HEC")},
                          {"wprojection", TEXT("W-projection")}})
                .help(TEXT("W-stacking reaches a stated accuracy, and is the quickest. The exact sum is for small "
                           "problems. The other two are those of the HEC thesis.")),
            field("accuracy", &P::accuracy)
                .label(TEXT("Accuracy"))
                .range(1e-10, 1e-2)
                .enabledWhen("gridder", {"wstacking"})
                .help(TEXT("The relative L2 error allowed against the exact sum. Below 1e-6, images are written in "
                           "double precision.")),
            field("shader", &P::shader)
                .label(TEXT("Shader"))
                .enabledWhen("gridder", {"hec"})
                .choices({{"full", TEXT("Full")}, {"reflective", TEXT("Reflective")}, {"isotropic", TEXT("Isotropic")}})
                .help(TEXT("Whether a texture holds a whole kernel, one quadrant or one radius. Isotropic leaves the "
                           "image's corners empty.")),
            field("sampling", &P::sampling)
                .label(TEXT("Sampling"))
                .enabledWhen("gridder", {"hec"})
                .choices({{"nearest", TEXT("Nearest")}, {"linear", TEXT("Linear")}})
                .help(TEXT("How textures are read, within a plane and between planes.")),
            field("texture_size", &P::textureSize)
                .label(TEXT("Texture size"))
                .range(4, 2048)
                .enabledWhen("gridder", {"hec"})
                .help(TEXT("Samples along one side of a kernel's texture.")),
            field("planes", &P::planes)
                .label(TEXT("W planes"))
                .range(2, 2048)
                .enabledWhen("gridder", projecting)
                .help(TEXT("The number of kernels, evenly spaced in the square root of w.")),
            field("oversampling", &P::oversampling)
                .label(TEXT("Oversampling"))
                .range(1, 128)
                .enabledWhen("gridder", {"wprojection"})
                .help(TEXT("Kernel samples in each cell, along each axis.")),
            field("padding", &P::padding)
                .label(TEXT("Padding"))
                .range(1.1, 3)
                .step(0.05)
                .advanced()
                .enabledWhen("gridder", projecting)
                .help(TEXT("The least size of the uv grid, over that of the image.")),
            field("resolution", &P::resolution)
                .label(TEXT("Resolution"))
                .range(0, 4096)
                .advanced()
                .enabledWhen("gridder", projecting)
                .help(TEXT("Samples across the phase screen from which a kernel is made. 0 takes as many as its "
                           "support needs.")),
            field("subregion", &P::subregion)
                .label(TEXT("Sub-region"))
                .advanced()
                .enabledWhen("gridder", {"hec"})
                .help(TEXT("Render only the rectangle of the grid that the kernels reach.")),
            field("four_channels", &P::fourChannels)
                .label(TEXT("Four channels"))
                .advanced()
                .enabledWhen("gridder", {"hec"})
                .help(TEXT("Grid the weights too, in two more colour channels, and normalise the image by their sum.")),
        }};
    return schema;
}

const Schema<StudyParams>& studySchema() {
    using P = StudyParams;
    static const Schema<P> schema{"study",
                                  TEXT("Study"),
                                  {
                                      field("texture_sizes", &P::textureSizes)
                                          .label(TEXT("Texture sizes"))
                                          .help(TEXT("Those that the study tries, separated by commas.")),
                                      field("plane_counts", &P::planeCounts)
                                          .label(TEXT("Plane counts"))
                                          .help(TEXT("Those that the study tries, separated by commas.")),
                                  }};
    return schema;
}

const Schema<KernelParams>& kernelSchema() {
    static const Schema<KernelParams> schema{"kernel",
                                             TEXT("Kernel"),
                                             {field("w", &KernelParams::wWavelengths)
                                                  .label(TEXT("w"))
                                                  .unit("λ")
                                                  .help(TEXT("The baseline's length along the line of sight."))}};
    return schema;
}

const Schema<CleanParams>& cleanSchema() {
    using P = CleanParams;
    const std::vector<std::string> cleaning{"cotton_schwab", "hogbom", "multiscale", "multifrequency"};
    static const Schema<P> schema{
        "clean",
        TEXT("CLEAN"),
        {
            field("clean", &P::method)
                .label(TEXT("Method"))
                .choices({{"none", TEXT("None")},
                          {"cotton_schwab", TEXT("Cotton-Schwab")},
                          {"hogbom", TEXT("Högbom")},
                          {"multiscale", TEXT("Multi-scale")},
                          {"multifrequency", TEXT("Multi-frequency")}})
                .help(TEXT("Cotton-Schwab subtracts the model from the visibilities. Högbom works on the image alone, "
                           "and suits narrow fields. Multi-scale suits extended sources, and finds its own masks. "
                           "Multi-frequency is the same with a spectral index.")),
            field("threshold_jy", &P::thresholdJy)
                .label(TEXT("Threshold"))
                .unit("Jy")
                .range(0, 1e12)
                .enabledWhen("clean", cleaning)
                .help(TEXT("Stop when the residual's peak is this low. 0 follows the noise.")),
            field("auto_sigma", &P::autoSigma)
                .label(TEXT("Automatic threshold"))
                .unit("σ")
                .range(0, 100)
                .step(0.5)
                .advanced()
                .enabledWhen("clean", {"cotton_schwab", "hogbom"})
                .help(TEXT("With a threshold of 0, stop at this multiple of the noise.")),
            field("mask_sigma", &P::maskSigma)
                .label(TEXT("Automatic mask"))
                .unit("σ")
                .range(1, 100)
                .step(0.5)
                .advanced()
                .enabledWhen("clean", {"multiscale", "multifrequency"})
                .help(TEXT("Whatever stands this far above the noise, at any scale, is masked as a source.")),
            field("deep_sigma", &P::deepSigma)
                .label(TEXT("Depth within the mask"))
                .unit("σ")
                .range(0.1, 100)
                .step(0.1)
                .advanced()
                .enabledWhen("clean", {"multiscale", "multifrequency"})
                .help(
                    TEXT("With a threshold of 0, the masked sources are cleaned down to this multiple of the noise.")),
            field("iterations", &P::iterations)
                .label(TEXT("Iteration limit"))
                .atLeast(0)
                .enabledWhen("clean", cleaning)
                .help(TEXT("The most components to subtract.")),
            field("gain", &P::gain)
                .label(TEXT("Gain"))
                .range(0.001, 1)
                .step(0.01)
                .advanced()
                .enabledWhen("clean", cleaning)
                .help(TEXT("The share of the peak that one iteration subtracts.")),
            field("major_gain", &P::majorGain)
                .label(TEXT("Major-cycle gain"))
                .range(0.05, 0.99)
                .step(0.05)
                .advanced()
                .enabledWhen("clean", cleaning)
                .help(
                    TEXT("The share by which the peak falls before the residual and its noise are worked out afresh.")),
            field("boxes", &P::boxes)
                .label(TEXT("Boxes"))
                .enabledWhen("clean", cleaning)
                .help(TEXT("Where CLEAN may look: 'x y x y' of opposite corners, in pixels from 0, with semicolons "
                           "between boxes. They keep their place on the sky when the size or the cell changes. Regions "
                           "in the words of DS9 serve too. Empty is everywhere.")),
            field("mask", &P::mask)
                .label(TEXT("Mask"))
                .advanced()
                .enabledWhen("clean", cleaning)
                .help(TEXT("A region file of DS9, or a FITS image that is not zero where CLEAN may look. An image "
                           "without sky coordinates must have the size of CLEAN's. It adds to the boxes.")),
            field("beam_major_arcsec", &P::beamMajorArcsec)
                .label(TEXT("Beam, major axis"))
                .unit("″")
                .range(0, 1e6)
                .advanced()
                .help(TEXT("The restoring beam's full width at half maximum. 0 takes the fit to the dirty beam.")),
            field("beam_minor_arcsec", &P::beamMinorArcsec)
                .label(TEXT("Beam, minor axis"))
                .unit("″")
                .range(0, 1e6)
                .advanced()
                .help(TEXT("0 makes a beam of your own round.")),
            field("beam_angle_deg", &P::beamAngleDeg)
                .label(TEXT("Beam, angle"))
                .unit("°")
                .range(-180, 180)
                .step(1)
                .advanced()
                .help(TEXT("Of your beam's major axis, from north through east.")),
        }};
    return schema;
}

} // namespace skybeam::radio
