#include "compute/stars/model/schemas/schemas.h"

namespace skybeam::stars {

const Schema<SolverParams>& solverSchema() {
    using P = SolverParams;
    static const Schema<P> schema{
        "solver",
        TEXT("Solver"),
        {
            field("scale", &P::scale)
                .label(TEXT("Scale"))
                .choices({{"auto", TEXT("Automatic")}, {"camera", TEXT("The camera's")}, {"unknown", TEXT("Unknown")}})
                .help(TEXT("The camera's is trusted to a tenth. An unknown field of view may be 5° to 90° wide. "
                           "Automatic takes a photograph's as unknown.")),
            field("threshold_sigma", &P::thresholdSigma)
                .label(TEXT("Threshold"))
                .range(3, 1000)
                .step(0.5)
                .help(TEXT("A star must stand so many standard deviations above the sky, in the smoothed picture.")),
            field("most_stars", &P::mostStars)
                .label(TEXT("Stars used"))
                .range(4, 100000)
                .help(TEXT("Only so many of the brightest are measured.")),
            field("track", &P::tracks)
                .label(TEXT("Track"))
                .advanced()
                .help(TEXT("In a folder of frames, looks for the stars where the frames before have led.")),
        }};
    return schema;
}

const Schema<CalibrationParams>& calibrationSchema() {
    using P = CalibrationParams;
    static const Schema<P> schema{"calibration",
                                  TEXT("Calibration"),
                                  {
                                      field("terms", &P::terms)
                                          .label(TEXT("Terms"))
                                          .help(TEXT("Those to fit beside the focal length, from aspect, axis, k1 to "
                                                     "k6, p1 and p2. Without any, those that the stars call for.")),
                                  }};
    return schema;
}

const Schema<QualificationParams>& qualificationSchema() {
    using P = QualificationParams;
    static const Schema<P> schema{
        "qualification",
        TEXT("Qualification"),
        {
            field("attitudes", &P::attitudes)
                .label(TEXT("Attitudes"))
                .range(4, 1000000)
                .help(TEXT("So many random ones are solved as the camera stands, and a quarter as many at each point "
                           "of the curves.")),
            field("points", &P::points)
                .label(TEXT("Points"))
                .range(0, 100)
                .help(TEXT("Of the curves against the rate and the exposure time. 0 leaves the curves out.")),
            field("fastest_deg_s", &P::fastestDegPerS)
                .label(TEXT("Fastest rate"))
                .unit("deg/s")
                .range(0, 360)
                .step(0.5)
                .help(TEXT("Of the curve. 0 takes the rate that trails a star over 80 pixels.")),
            field("timeline_s", &P::timelineS)
                .label(TEXT("Timeline"))
                .unit("s")
                .range(0, 1e9)
                .step(600)
                .advanced()
                .help(TEXT("Its length, if the observer has a place. 0 takes one orbit, or without an orbit a year.")),
            field("answers_roll", &P::answersRoll)
                .label(TEXT("Answers' roll"))
                .choices({{"east", TEXT("Through east")}, {"west", TEXT("Through west")}})
                .advanced()
                .help(TEXT("Which way another program counts its roll from north. tetra3 and cedar-solve count through "
                           "west.")),
        }};
    return schema;
}

} // namespace skybeam::stars
