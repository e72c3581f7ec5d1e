// Runs a grid on one host thread. Each CUDA thread runs until it must wait, and a warp goes as far as it can before
// the next one starts. That is the greatest skew that a GPU may show, so a missing barrier gives wrong numbers in one
// of the two orders, every time.
#include "tests/harness/order.h"

#include <cuda_runtime.h>
#include <sanitizer/common_interface_defs.h>
#include <sys/mman.h>

#include <array>
#include <deque>
#include <thread>

// Leaves the registers that a call must keep on this stack, and goes on with those on another. `swapcontext` would also
// ask the kernel for the signal mask, which takes many times as long.
extern "C" void skybeamSwitchStacks(void** leftAt, void* resumedAt);
asm(R"(
.pushsection .text
.globl skybeamSwitchStacks
.hidden skybeamSwitchStacks
skybeamSwitchStacks:
.irp name, rbp, rbx, r12, r13, r14, r15
    pushq %\name
.endr
    movq %rsp, (%rdi)
    movq %rsi, %rsp
.irp name, r15, r14, r13, r12, rbx, rbp
    popq %\name
.endr
    ret
.popsection
)");

namespace skybeam::harness {
namespace {

constexpr int warpThreads = 32;
constexpr std::size_t stackBytes = 256 << 10;

struct Fiber {
    void* top = nullptr; ///< Of its stack, while another runs.
    const void* stack = nullptr;
    std::size_t stackSize = 0;
};

/// AddressSanitizer must be told of each change of stack.
void enteredFrom([[maybe_unused]] void* fakeStack, [[maybe_unused]] Fiber* previous) {
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_finish_switch_fiber(fakeStack, previous ? &previous->stack : nullptr,
                                    previous ? &previous->stackSize : nullptr);
#endif
}

void switchFiber(Fiber& from, Fiber& to, bool toScheduler) {
    void* fakeStack = nullptr;
#ifdef __SANITIZE_ADDRESS__
    __sanitizer_start_switch_fiber(&fakeStack, to.stack, to.stackSize);
#endif
    skybeamSwitchStacks(&from.top, to.top);
    enteredFrom(fakeStack, toScheduler ? &to : nullptr);
}

enum class State { New, Ready, InWarpExchange, AtBarrier, Done };

struct Thread {
    State state = State::New;
    Fiber* fiber = nullptr;
    unsigned mask = 0;
    unsigned barrierLine = 0;
    std::uint64_t offer = 0;
    std::array<std::uint64_t, warpThreads> received;
};

class BlockRunner {
public:
    /// False if the threads could not all finish.
    bool run(const std::function<void()>& body) {
        body_ = &body;
        const int count = static_cast<int>(blockDim.x * blockDim.y * blockDim.z);
        threads_.resize(count);
        for (auto& thread : threads_) thread.state = State::New;
        const int warps = (count + warpThreads - 1) / warpThreads;
        do {
            for (int i = 0; i < warps; ++i) {
                warpFirst_ = ordered(i, warps) * warpThreads;
                warpSize_ = std::min(warpThreads, count - warpFirst_);
                if (!runWarp()) return fail("lanes of a warp wait for lanes that never come");
            }
            ++currentWorker().barriers;
            if (!barrierIsShared()) return fail("threads of a block wait at different barriers");
        } while (releaseBarrier());
        return true;
    }

    void waitAtBarrier(unsigned line) {
        threads_[current_].barrierLine = line;
        wait(State::AtBarrier);
    }

    const std::uint64_t* exchange(unsigned mask, std::uint64_t offer) {
        Thread& thread = threads_[current_];
        thread.mask = mask;
        thread.offer = offer;
        wait(State::InWarpExchange);
        return thread.received.data();
    }

    /// A fiber that finishes one thread starts the warp's next, so a kernel without barriers runs as a plain loop.
    [[noreturn]] void serve() {
        enteredFrom(nullptr, &scheduler_);
        Fiber* const self = threads_[current_].fiber;
        while (true) {
            (*body_)();
            threads_[current_].state = State::Done;
            const int next = current_ + (options().reverseOrder ? -1 : 1);
            if (next >= warpFirst_ && next < warpFirst_ + warpSize_ && threads_[next].state == State::New) {
                select(next);
                threads_[next].fiber = self;
            } else {
                idle_.push_back(self);
                switchFiber(*self, scheduler_, true);
            }
        }
    }

    [[nodiscard]] int lane() const { return current_ % warpThreads; }

    static int ordered(int i, int count) { return options().reverseOrder ? count - 1 - i : i; }

private:
    bool runWarp() {
        do {
            for (int i = 0; i < warpSize_; ++i) {
                const int index = warpFirst_ + ordered(i, warpSize_);
                Thread& thread = threads_[index];
                if (thread.state != State::New && thread.state != State::Ready) continue;
                select(index);
                if (thread.state == State::New) thread.fiber = idleFiber();
                switchFiber(scheduler_, *thread.fiber, false);
            }
        } while (completeExchanges());
        return std::none_of(&threads_[warpFirst_], &threads_[warpFirst_] + warpSize_,
                            [](const Thread& thread) { return thread.state == State::InWarpExchange; });
    }

    bool completeExchanges() {
        Thread* const warp = &threads_[warpFirst_];
        for (int leader = 0; leader < warpSize_; ++leader) {
            if (warp[leader].state != State::InWarpExchange) continue;
            const unsigned mask = warp[leader].mask;
            std::array<std::uint64_t, warpThreads> offers{};
            offers.fill(~std::uint64_t{0}); // An absent lane's value is undefined.
            bool complete = (mask >> leader & 1) != 0;
            for (int i = 0; i < warpSize_; ++i) {
                if (!(mask >> i & 1) || warp[i].state == State::Done) continue;
                complete = complete && warp[i].state == State::InWarpExchange && warp[i].mask == mask;
                offers[i] = warp[i].offer;
            }
            if (!complete) continue;
            for (int i = 0; i < warpSize_; ++i) {
                if (!(mask >> i & 1) || warp[i].state == State::Done) continue;
                warp[i].received = offers;
                warp[i].state = State::Ready;
            }
            return true;
        }
        return false;
    }

    [[nodiscard]] bool barrierIsShared() const {
        const auto first = std::ranges::find(threads_, State::AtBarrier, &Thread::state);
        return std::all_of(first, threads_.end(), [&](const Thread& thread) {
            return thread.state != State::AtBarrier || thread.barrierLine == first->barrierLine;
        });
    }

    bool releaseBarrier() {
        bool released = false;
        for (auto& thread : threads_) {
            if (thread.state != State::AtBarrier) continue;
            thread.state = State::Ready;
            released = true;
        }
        return released;
    }

    void select(int index) {
        current_ = index;
        currentWorker().thread = static_cast<std::uint16_t>(index);
        threadIdx = {index % blockDim.x, index / blockDim.x % blockDim.y, index / blockDim.x / blockDim.y};
    }

    void wait(State state) {
        threads_[current_].state = state;
        switchFiber(*threads_[current_].fiber, scheduler_, true);
    }

    Fiber* idleFiber();

    static bool fail(const char* what) {
        reportViolation(what); // The waiting fibers are abandoned.
        return false;
    }

    const std::function<void()>* body_ = nullptr;
    std::vector<Thread> threads_;
    std::deque<Fiber> fibers_;
    std::vector<Fiber*> idle_;
    Fiber scheduler_;
    int current_ = 0;
    int warpFirst_ = 0;
    int warpSize_ = 0;
};

BlockRunner& runner() {
    static BlockRunner instance;
    return instance;
}

void startFiber() {
    runner().serve();
}

void prepare(Fiber& fiber) {
    void* const stack = mmap(nullptr, stackBytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    // Six registers, the place to go on at, and the null address that a call would return to.
    auto* const words = reinterpret_cast<std::uintptr_t*>(static_cast<char*>(stack) + stackBytes) - 8;
    words[6] = reinterpret_cast<std::uintptr_t>(&startFiber);
    fiber = {words, stack, stackBytes};
}

Fiber* BlockRunner::idleFiber() {
    if (idle_.empty()) {
        prepare(fibers_.emplace_back());
        return &fibers_.back();
    }
    Fiber* const fiber = idle_.back();
    idle_.pop_back();
    return fiber;
}

bool isLegal(const cudaLaunchConfig_t& config) {
    const auto& [grid, block, stream] = config;
    const std::uint64_t threads = std::uint64_t{block.x} * block.y * block.z;
    return threads >= 1 && threads <= 1024 && block.z <= 64 && std::min({grid.x, grid.y, grid.z}) >= 1 &&
           grid.x <= 0x7FFFFFFFU && std::max(grid.y, grid.z) <= 65535;
}

/// Adds what one block has done, for so many blocks.
void addTally(Launch& launch, int blocks) {
    const Tally tally = std::exchange(skybeamHarnessTally, {});
    const auto ofAll = [&](std::int64_t count) { return static_cast<double>(count) * blocks; };
    launch.doubles += ofAll(std::max(tally.doubleProducts, tally.doubleSums) + tally.doubleOthers);
    launch.floats += ofAll(std::max(tally.floatProducts, tally.floatSums) + tally.floatOthers);
    launch.accesses += ofAll(tally.accesses);
    launch.atomics += ofAll(tally.atomics);
    launch.bytes += ofAll(tally.bytes);
}

} // namespace

Tally skybeamHarnessTally{};

std::set<std::string>& reachedBarriers() {
    static std::set<std::string> places;
    return places;
}

cudaError_t runGrid(const cudaLaunchConfig_t& config, const std::function<void()>& thread) {
    const DeviceAccess access;
    if (options().driverIsOld) return cudaErrorUnsupportedPtxVersion;
    options().isLost = options().isLost || options().launchesFail;
    if (options().isLost) return cudaErrorLaunchFailure;
    if (!isLegal(config)) {
        reportViolation("a launch exceeds CUDA's limits on grids and blocks");
        return cudaErrorInvalidConfiguration;
    }
    gridDim = config.gridDim;
    blockDim = config.blockDim;
    const int blocks = static_cast<int>(gridDim.x * gridDim.y * gridDim.z);
    beginOperation(config.stream, {.kind = Step::Kind::Launch});
    std::this_thread::sleep_for(std::chrono::milliseconds(options().launchMilliseconds));
    resetCache(1);
    skybeamHarnessTally = {};
    Launch launch{blocks, std::int64_t{blocks} * blockDim.x * blockDim.y * blockDim.z};
    const bool isRepeated = ++counts().launchesOf[thread.target_type()] > 3;
    for (int i = 0, step = 1; i < blocks; i += step) {
        const unsigned block = BlockRunner::ordered(i, blocks);
        blockIdx = {block % gridDim.x, block / gridDim.x % gridDim.y, block / gridDim.x / gridDim.y};
        std::fill(+__start_skybeam_shared, +__stop_skybeam_shared, '\xFF');
        currentWorker() = {block};
        watchAccesses(true);
        const bool hasFinished = runner().run(thread);
        watchAccesses(false);
        if (!hasFinished) return cudaErrorLaunchFailure;
        // A kernel without floating-point work may be a sort, whose results are the addresses of later ones.
        const Tally& tally = skybeamHarnessTally;
        const bool hasNumbers = launch.doubles + launch.floats > 0 ||
                                tally.doubleProducts + tally.doubleSums + tally.floatProducts + tally.floatSums > 0;
        if (hasNumbers && (isRepeated || tally.atomics > 0) && options().blockStride > 1) {
            if (step == 1) resetCache(options().blockStride);
            step = std::min(options().blockStride, blocks - i);
        }
        addTally(launch, step);
    }
    counts().launches.push_back(launch);
    return cudaSuccess;
}

void blockBarrier(const std::source_location& where) {
    const std::string& place = placeOf(where);
    reachedBarriers().insert(place);
    if (place != options().removedBarrier) runner().waitAtBarrier(where.line());
}

void trap() {
    options().isLost = true;
}

const std::uint64_t* exchangeInWarp(unsigned mask, std::uint64_t offer) {
    return runner().exchange(mask, offer);
}

int lane() {
    return runner().lane();
}

} // namespace skybeam::harness
