#include "compute/device/cpu.h"

#include <hwy/targets.h>
#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace skybeam {

void parallelFor(std::int64_t count, std::int64_t grain, const std::function<void(std::int64_t, std::int64_t)>& body) {
    if (count <= 0) return;
    grain = std::max<std::int64_t>(grain, 1);
    const std::int64_t ranges = (count - 1) / grain + 1;
    const auto runRange = [&](std::int64_t range) { body(range * grain, std::min(count, (range + 1) * grain)); };
    if (ranges == 1 || threadCount() == 1) {
        for (std::int64_t range = 0; range < ranges; ++range) runRange(range);
        return;
    }
    // Isolation keeps a waiting thread from starting another range of an outer loop. The loop's own context keeps an
    // exception elsewhere from ending it early without a word.
    tbb::this_task_arena::isolate([&] {
        tbb::task_group_context context(tbb::task_group_context::isolated);
        tbb::parallel_for(std::int64_t{0}, ranges, runRange, context);
    });
}

int threadCount() {
    const auto allowed = tbb::global_control::active_value(tbb::global_control::max_allowed_parallelism);
    return std::min(static_cast<int>(allowed), threadSlotCount());
}

int threadSlot() {
    return std::max(0, tbb::this_task_arena::current_thread_index());
}

int threadSlotCount() {
    return tbb::this_task_arena::max_concurrency();
}

ThreadLimit::ThreadLimit(int threads) {
    if (threads > 0)
        control_ = std::make_shared<tbb::global_control>(tbb::global_control::max_allowed_parallelism,
                                                         std::min(threads, threadSlotCount()));
}

std::string instructionSet() {
    const std::int64_t targets = hwy::SupportedTargets() & HWY_TARGETS;
    const std::int64_t best = targets & -targets;
    return best == HWY_AVX3 ? "AVX-512" : hwy::TargetName(best);
}

void forEachInstructionSet(const std::function<void()>& body) {
    const std::shared_ptr<void> restore(nullptr, [](void*) { hwy::SetSupportedTargetsForTest(0); });
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        body();
    }
}

} // namespace skybeam
