#pragma once

#include "compute/device/ranks.h"

#include <memory>
#include <stop_token>

namespace skybeam {

/// How a process or a whole job has ended.
struct Verdict {
    int status = 0;
    std::string message;
};

/// The ranks that mpirun or srun has started.
class Cluster : public Ranks {
public:
    /// Asks for a stop when this process is interrupted, or another rank has failed.
    [[nodiscard]] virtual std::stop_token stopToken() const = 0;
    /// The ranks on this machine.
    [[nodiscard]] virtual int localCount() const = 0;
    /// What this rank has handed to the others or taken from them.
    [[nodiscard]] virtual std::int64_t bytesExchanged() const = 0;
    /// Every rank's last call. A failure stops the others. Returns the first failure that was not just such a stop.
    virtual Verdict agree(const Verdict& own) = 0;
};

/// The function of that name in the module mpi.so.
using StartCluster = Cluster*(const std::stop_token& interrupt);

/// Null unless a launcher has started this process as one of several ranks. Only then is MPI loaded.
std::unique_ptr<Cluster> joinCluster(const std::stop_token& interrupt);

} // namespace skybeam
