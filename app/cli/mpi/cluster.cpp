#include "app/cli/mpi/cluster.h"

#include "compute/core/module.h"

#include <cstdlib>

namespace skybeam {

std::unique_ptr<Cluster> joinCluster(const std::stop_token& interrupt) {
    const char* const size = std::getenv("OMPI_COMM_WORLD_SIZE");
    if (size ? std::string_view(size) == "1" : !std::getenv("PMIX_RANK")) return nullptr;
    return std::unique_ptr<Cluster>(reinterpret_cast<StartCluster*>(findInModule("mpi", "startCluster"))(interrupt));
}

} // namespace skybeam
