#include "app/gui/reports/report.h"

#include "compute/core/resources.h"

#include <map>

namespace skybeam {

QStringList citationsFor(const std::string& workspace, const std::string& job) {
    static const std::map<std::string, QString> papers{
        {"asteroid", "Engels, M. and others (2019). GPU-accelerated algorithm for asteroid shape modeling. Astronomy "
                     "and Computing."},
        {"beamline",
         "Canestrari, N., Karkoulis, D. and Sánchez del Río, M. (2011). SHADOW3-API: the application programming "
         "interface for the ray tracing code SHADOW. Proc. SPIE 8141, 814112. doi:10.1117/12.893433"},
        {"radio", "Campbell, A. R. (2019). An Optimized OpenGL Convolutional Gridding Algorithm for the Square "
                  "Kilometre Array. Master's thesis, Auckland University of Technology."},
        {"stars", "Li, C. Intensity model with blur effect on GPUs applied to large-scale star simulators. Slides, "
                  "Institute of Software, Chinese Academy of Sciences."}};
    QStringList citations{"The Skybeam project. Skybeam, version " + QString::fromUtf8(version()) + '.'};
    if (workspace == "asteroid" && job == "invert")
        return citations << "Kaasalainen, M. and Torppa, J. (2001). Icarus 153, 24."
                         << "Kaasalainen, M., Torppa, J. and Muinonen, K. (2001). Icarus 153, 37.";
    if (papers.contains(workspace)) citations << papers.at(workspace);
    return citations;
}

} // namespace skybeam
