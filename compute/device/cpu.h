#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

// The CPU launcher. Threads come from oneTBB, and vectors from compute/core/lanes-inl.h.
namespace skybeam {

/// Calls `body(first, end)` for consecutive ranges of `grain` items (the last may be shorter), on all threads.
/// The ranges do not depend on the number of threads. Calls may nest. An exception ends the loop and is passed on.
void parallelFor(std::int64_t count, std::int64_t grain, const std::function<void(std::int64_t, std::int64_t)>& body);

/// The CPU's form of `forEach` in cuda/launch.cuh: calls `functor(i)` for each item.
template <class Functor>
void forEach(std::int64_t count, const Functor& functor) {
    parallelFor(count, 1024, [&](std::int64_t first, std::int64_t end) {
        for (std::int64_t i = first; i < end; ++i) functor(i);
    });
}

/// The number of threads that a loop may use now.
int threadCount();

/// Inside a `parallelFor`: a number below `threadSlotCount()` that no other thread of that loop has.
int threadSlot();
int threadSlotCount();

/// Scratch space for loop bodies that start no loop of their own: one T for each thread that asks.
/// Use it from within `parallelFor`, and read `all()` when the loop has ended.
template <class T>
class PerThread {
public:
    template <class... Arguments>
    T& local(Arguments&&... arguments) {
        auto& slot = slots_[threadSlot()];
        if (!slot) slot = std::make_unique<T>(std::forward<Arguments>(arguments)...);
        return *slot;
    }
    /// Null for threads that took no part.
    [[nodiscard]] const std::vector<std::unique_ptr<T>>& all() const { return slots_; }

private:
    std::vector<std::unique_ptr<T>> slots_ = std::vector<std::unique_ptr<T>>(threadSlotCount());
};

/// Limits the whole process to so many threads while it lives. 0 sets no limit.
class ThreadLimit {
public:
    explicit ThreadLimit(int threads);

private:
    std::shared_ptr<void> control_;
};

/// The instruction set that vector code uses now, such as "AVX2".
std::string instructionSet();

/// Calls `body` once for each instruction set that both this build and this CPU have, with that set in force for the
/// whole process. For tests and benchmarks.
void forEachInstructionSet(const std::function<void()>& body);

} // namespace skybeam
