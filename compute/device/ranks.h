#pragma once

#include "compute/core/span.h"

#include <cstddef>
#include <string>
#include <vector>

namespace skybeam {

/// The processes that work on one job together. This class is a process on its own; under mpirun the command line
/// puts another in force.
///
/// Every rank must make the virtual calls in the same order, from one thread at a time. They throw Cancelled when
/// another rank has failed or has been stopped.
class Ranks {
public:
    /// One rank's consecutive items.
    struct Share {
        std::int64_t first = 0;
        std::int64_t count = 0;
    };

    virtual ~Ranks() = default;

    [[nodiscard]] int rank() const { return rank_; }
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] bool isFirst() const { return rank_ == 0; }
    /// This rank's number among those on its machine.
    [[nodiscard]] int localRank() const { return localRank_; }

    /// An even share of so many items, in the order of the ranks. It may be empty.
    [[nodiscard]] Share share(std::int64_t total) const {
        const auto start = [&](int of) { return total / count_ * of + total % count_ * of / count_; };
        return {start(rank_), start(rank_ + 1) - start(rank_)};
    }

    /// Waits for all ranks.
    virtual void meet() {}
    /// Replaces each number by its sum over the ranks, which is the same on all of them to the last bit.
    virtual void sum(Span<double> /*numbers*/) {}
    /// Gives every rank the first one's bytes.
    virtual void broadcast(std::string& /*bytes*/) {}
    /// The first rank gets everybody's bytes, in order. The others get nothing.
    virtual std::vector<std::string> gather(std::string bytes) { return {std::move(bytes)}; }

protected:
    int rank_ = 0;
    int count_ = 1;
    int localRank_ = 0;
};

Ranks& ranks();

/// Makes `ranks()` return these while it lives.
class RanksInForce {
public:
    explicit RanksInForce(Ranks& chosen);
    RanksInForce(const RanksInForce&) = delete;
    RanksInForce& operator=(const RanksInForce&) = delete;
    ~RanksInForce();

private:
    Ranks* previous_;
};

/// While it lives, this rank works as if it were the only one.
class WorkingAlone : private Ranks {
public:
    WorkingAlone();
    WorkingAlone(const WorkingAlone&) = delete;
    WorkingAlone& operator=(const WorkingAlone&) = delete;
    ~WorkingAlone() override;

private:
    Ranks* previous_ = nullptr;
};

} // namespace skybeam
