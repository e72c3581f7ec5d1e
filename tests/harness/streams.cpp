// Streams and events. Work is done when it is queued, but each stream remembers what it has waited for, and so does
// the host. That says which operations a GPU might run in another order.
#include "tests/harness/order.h"

#include <cuda_runtime.h>

#include <map>
#include <optional>

// NOLINTBEGIN(readability-identifier-naming): CUDA's names.
struct CUevent_st {
    std::map<std::uint32_t, std::uint32_t> after; ///< For each stream, its last operation that comes before this point.
};
struct CUstream_st {
    std::uint32_t id = 0;
    CUevent_st end;
};
// NOLINTEND(readability-identifier-naming)

namespace skybeam::harness {
namespace {

struct Streams {
    std::vector<std::uint32_t> awaited; ///< For each stream, its last operation that the host has waited for.
    std::vector<std::pair<Operation, std::function<void()>>> pending;
    Operation current;
    const CUstream_st* currentStream = nullptr;
};

Streams& streams() {
    static auto* const instance = new Streams;
    return *instance;
}

cudaError_t finishAwaited() {
    std::erase_if(streams().pending, [](const auto& each) {
        const bool isDue = each.first.number <= streams().awaited[each.first.stream];
        if (isDue) each.second();
        return isDue;
    });
    return options().isLost ? cudaErrorLaunchFailure : cudaSuccess;
}

void list(Step step, const CUevent_st& before) {
    if (!options().isPriced) return;
    for (const auto& [id, number] : before.after) step.after.push_back(number);
    step.hostSeconds = hostSeconds();
    counts().steps.push_back(std::move(step));
}

cudaError_t await(const CUevent_st& point) {
    const std::scoped_lock lock(stateMutex());
    std::optional<DeviceAccess> ownTime; // Finishing the copies is no work of the host's.
    if (options().isPriced) ownTime.emplace();
    ++counts().waits;
    list({.kind = Step::Kind::Wait}, point);
    for (const auto& [id, number] : point.after) streams().awaited[id] = std::max(streams().awaited[id], number);
    return finishAwaited();
}

} // namespace

void beginOperation(cudaStream_t stream, Step step) {
    streams().current = {stream->id, streams().current.number + 1};
    step.number = streams().current.number;
    list(std::move(step), stream->end);
    streams().currentStream = stream;
    stream->end.after[stream->id] = streams().current.number;
    currentWorker() = {};
}

Operation currentOperation() {
    return streams().current;
}

bool precedesCurrent(Operation earlier) {
    if (earlier.stream == streams().current.stream || earlier.number <= streams().awaited[earlier.stream]) return true;
    const auto& after = streams().currentStream->end.after;
    const auto found = after.find(earlier.stream);
    return found != after.end() && earlier.number <= found->second;
}

void whenAwaited(std::function<void()> action) {
    streams().pending.emplace_back(streams().current, std::move(action));
}

} // namespace skybeam::harness

using namespace skybeam::harness;

cudaError_t cudaStreamCreateWithFlags(cudaStream_t* stream, unsigned) {
    const std::scoped_lock lock(stateMutex());
    *stream = new CUstream_st{static_cast<std::uint32_t>(streams().awaited.size())};
    streams().awaited.push_back(0);
    return cudaSuccess;
}

cudaError_t cudaStreamDestroy(cudaStream_t stream) {
    delete stream;
    return cudaSuccess;
}

cudaError_t cudaStreamSynchronize(cudaStream_t stream) {
    return await(stream->end);
}

cudaError_t cudaEventSynchronize(cudaEvent_t event) {
    return await(*event);
}

cudaError_t cudaDeviceSynchronize() {
    const std::scoped_lock lock(stateMutex());
    ++counts().deviceWaits;
    std::ranges::fill(streams().awaited, streams().current.number);
    return finishAwaited();
}

cudaError_t cudaEventCreateWithFlags(cudaEvent_t* event, unsigned) {
    *event = new CUevent_st;
    return cudaSuccess;
}

cudaError_t cudaEventDestroy(cudaEvent_t event) {
    delete event;
    return cudaSuccess;
}

cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream) {
    const std::scoped_lock lock(stateMutex());
    *event = stream->end;
    return cudaSuccess;
}

cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned) {
    const std::scoped_lock lock(stateMutex());
    if (counts().streamWaits++ == options().skippedWait) return cudaSuccess;
    for (const auto& [id, number] : event->after) stream->end.after[id] = std::max(stream->end.after[id], number);
    return cudaSuccess;
}
