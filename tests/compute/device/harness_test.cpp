// The harness must run correct kernels correctly, and catch each kind of mistake that it claims to.
#include "compute/device/cuda/conveyor.h"
#include "compute/device/cuda/graph.cuh"
#include "tests/harness/devices.h"
#include "tests/harness/harness.h"
#include "tests/support/harness_checks.h"
#include "tests/support/testing.h"

#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <numeric>

using namespace skybeam;
using namespace skybeam::testing;

namespace {

constexpr int threads = 96;
enum class Barriers { Needed, Missing, Spare, Divergent };

/// Each thread takes the value of the thread `shift` places on.
__global__ void rotate(DeviceSpan<double> values, int shift, Barriers barriers) {
    __shared__ double staged[threads];
    const std::int64_t i = globalThreadIndex();
    if (barriers == Barriers::Spare) __syncthreads();
    staged[threadIdx.x] = values[i];
    if (barriers == Barriers::Divergent && threadIdx.x < 32) __syncthreads();
    if (barriers != Barriers::Missing) __syncthreads();
    values[i] = staged[std::clamp<int>(static_cast<int>(threadIdx.x) + shift, 0, threads - 1)];
}

DeviceCheck rotation(int shift, Barriers barriers) {
    return {"rotate", 0, [=](const Device& device) {
                std::vector<double> values(2 * threads);
                for (int i = 0; i < 2 * threads; ++i)
                    values[i] = device.isCuda() ? i : i - i % threads + std::clamp(i % threads + shift, 0, threads - 1);
                if (!device.isCuda()) return values;
                const CudaStream stream(device);
                const auto buffer = stream.upload(values);
                launch(stream, "rotate", rotate, 2, threads, buffer.span(), shift, barriers);
                return stream.download(buffer.span());
            }};
}

__global__ void indices(DeviceSpan<int> out) {
    const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
    const int partner = __shfl_xor_sync(0xFFFFFFFFU, static_cast<int>(thread), 1);
    out[block * 64 + thread] = static_cast<int>(block) * 64 + (partner ^ 1);
}

__global__ void addToEach(DeviceSpan<double> values, int stride, double term) {
    if (const std::int64_t i = globalThreadIndex() * stride; i < values.size) values[i] += term;
}

struct Writer {
    Span<double> values;
    void operator()(std::int64_t i) const { values.data[i] = 1; }
};

/// On the host both forms give the right sum, because threads take turns.
__global__ void count(DeviceSpan<double> total, bool isAtomic, bool throughSharedMemory) {
    __shared__ double own;
    if (throughSharedMemory && threadIdx.x == 0) own = 0;
    if (throughSharedMemory) __syncthreads();
    double* const target = throughSharedMemory ? &own : &total[0];
    if (isAtomic)
        atomicAdd(target, 1.0);
    else
        *target += 1;
    if (!throughSharedMemory) return;
    __syncthreads();
    if (threadIdx.x == 0) atomicAdd(&total[0], own);
}

/// The races that the action has, one a line.
std::string racesOf(const std::function<void()>& action) {
    harness::options().findsRaces = true;
    action();
    harness::options() = {};
    std::string all;
    for (const std::string& each : harness::takeViolations()) all += each + '\n';
    return all;
}

bool crashes(const std::function<void()>& action) {
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGSEGV, [](int) { _exit(1); });
        action();
        _exit(0);
    }
    int status = 0;
    return waitpid(child, &status, 0) == child && status != 0;
}

} // namespace

class HarnessTest : public QObject {
    Q_OBJECT
private slots:
    void aCorrectKernelPasses() {
        QCOMPARE(harnessFaults({rotation(1, Barriers::Needed), rotation(-40, Barriers::Needed)}), "");
    }

    void aRemovedBarrierIsCaught() {
        for (const int shift : {1, -1, 32, -32})
            CHECK_CONTAINS(harnessFaults({rotation(shift, Barriers::Missing)}), "differs from the CPU");
    }

    void theProductsOwnBarrierCannotBeRemovedUnnoticed() {
        const DeviceCheck sum = launcherChecks().at(1);
        harness::reachedBarriers().clear();
        QVERIFY(runCheck(sum, harnessDevice()).failure.empty());
        QCOMPARE(harness::reachedBarriers().size(), 1U);
        harness::options().removedBarrier = *harness::reachedBarriers().begin();
        const CheckResult without = runCheck(sum, harnessDevice());
        harness::options() = {};
        CHECK_CONTAINS(without.failure.english(), "launcher.sum differs from the CPU");
    }

    void aBarrierThatNoCheckNeedsIsReported() {
        CHECK_CONTAINS(harnessFaults({rotation(1, Barriers::Spare)}), "no check notices");
    }

    void aDivergentBarrierIsCaught() {
        CHECK_CONTAINS(harnessFaults({rotation(1, Barriers::Divergent)}), "different barriers");
    }

    void aMissingAtomicIsCaught_data() {
        QTest::addColumn<int>("blocks");
        QTest::addColumn<int>("each");
        QTest::addColumn<bool>("throughSharedMemory");
        QTest::newRow("between two lanes") << 1 << 2 << false;
        QTest::newRow("between blocks") << 2 << 1 << false;
        QTest::newRow("in shared memory") << 2 << 64 << true;
    }
    void aMissingAtomicIsCaught() {
        if (!harness::seesKernelsAccesses()) QSKIP("AddressSanitizer has the loads and stores to itself");
        QFETCH(int, blocks);
        QFETCH(int, each);
        QFETCH(bool, throughSharedMemory);
        const auto races = [&](bool isAtomic) {
            return racesOf([&] {
                const CudaStream stream(harnessDevice());
                const auto total = stream.upload(std::vector{0.0});
                launch(stream, "count", count, blocks, each, total.span(), isAtomic, throughSharedMemory);
                QCOMPARE(stream.download(total.span())[0], blocks * each);
            });
        };
        QCOMPARE(races(true), "");
        CHECK_CONTAINS(races(false), "an atomic operation or a barrier is missing");
    }

    void aMissingStreamWaitIsCaught() {
        enum Wait { None, OfTheHost, OfTheStream, TooEarly, NotBeforeTheFree };
        const auto races = [](Wait wait) {
            return racesOf([&] {
                const CudaStream maker(harnessDevice());
                const CudaStream user(harnessDevice());
                const DeviceBuffer<double> made(maker, 10);
                const DeviceBuffer<double> copy(user, 10);
                if (wait == TooEarly) user.waitFor(maker);
                maker.clear(made.span());
                if (wait == OfTheHost) maker.synchronise();
                if (wait == OfTheStream || wait == NotBeforeTheFree) user.waitFor(maker);
                user.copy(made.span(), copy.span());
                if (wait != NotBeforeTheFree) maker.waitFor(user);
            });
        };
        QCOMPARE(races(OfTheHost), "");
        QCOMPARE(races(OfTheStream), "");
        for (const Wait wait : {None, TooEarly, NotBeforeTheFree}) CHECK_CONTAINS(races(wait), "a wait is missing");
    }

    void aMissingWaitOfTheHostIsCaught() {
        const CudaStream stream(harnessDevice());
        const DeviceBuffer<double> buffer(stream, 1);
        void* block = nullptr;
        QCOMPARE(cudaHostAlloc(&block, sizeof(double), cudaHostAllocPortable), cudaSuccess);
        double& pinned = *static_cast<double*>(block) = 3;
        cudaMemcpyAsync(buffer.span().data, block, sizeof(double), cudaMemcpyHostToDevice, stream.handle());
        pinned = 4;
        CHECK_CONTAINS(racesOf([&] { stream.synchronise(); }), "changed pinned memory during a copy");
        cudaMemcpyAsync(block, buffer.span().data, sizeof(double), cudaMemcpyDeviceToHost, stream.handle());
        QVERIFY(std::isnan(pinned));
        stream.synchronise();
        QCOMPARE(pinned, 3);
    }

    void onlyResultsAreWaitedFor() {
        const CudaStream stream(harnessDevice());
        std::vector<double> host(1000);
        std::vector<std::vector<double>> back(3, host);
        std::vector<DeviceBuffer<double>> kept;
        std::vector<Download> downloads;
        harness::counts() = {};
        for (int i = 0; i < 3; ++i) {
            std::ranges::fill(host, i + 1);
            static_cast<void>(stream.upload(host)); // Freed while its copy is queued.
            downloads.emplace_back(kept.emplace_back(stream.upload(host)).span(), back[i].data());
        }
        stream.downloadAll(downloads);
        kept.clear();
        QCOMPARE(harness::counts().waits, 1);
        QCOMPARE(harness::counts().deviceWaits, 0);
        for (int i = 0; i < 3; ++i) QCOMPARE(back[i], std::vector<double>(1000, i + 1));
    }

    void copiesOfAnySizeArriveWithAndWithoutAPool() {
        harness::options().hasPools = false; // A GPU's pool is made at its first use, so this takes a second GPU.
        harness::deviceCount() = 2;
        for (const Device& device : findCudaDevices().devices) {
            const CudaStream stream(device);
            std::vector<DeviceBuffer<int>> buffers;
            const std::array sizes{1, 1'500'000, 1'000'000, 3'000'000, 7}; // Pinned memory holds two million.
            buffers.reserve(sizes.size());
            for (const int size : sizes) buffers.push_back(stream.upload(std::vector(size, size)));
            for (std::size_t i = 0; i < sizes.size(); ++i)
                QVERIFY(stream.download(buffers[i].span()) == std::vector(sizes[i], sizes[i]));
        }
        harness::options() = {};
        harness::deviceCount() = 1;
        QVERIFY(harness::takeViolations().empty());
    }

    void aConveyorCarriesMorePiecesThanItsRingHolds() {
        const CudaStream stream(harnessDevice());
        const DeviceBuffer<double> buffer(stream, 1'500'001);
        std::vector<double> sent(buffer.size());
        std::iota(sent.begin(), sent.end(), 1);
        std::vector<double> back(sent.size());
        Conveyor conveyor;
        conveyor.upload(stream, buffer.span(), [&](std::int64_t first, std::int64_t items, void* piece) {
            std::copy_n(&sent[first], items, static_cast<double*>(piece));
        });
        conveyor.download<double>(stream, buffer.span(), [&](std::int64_t first, std::int64_t items, void* piece) {
            std::copy_n(static_cast<double*>(piece), items, &back[first]);
        });
        QVERIFY(back == sent);
        QCOMPARE(harness::takeViolations(), std::vector<std::string>());
    }

    void aGraphIsBuiltOnceAndTakesNewArguments() {
        const CudaStream stream(harnessDevice());
        const DeviceBuffer<double> buffer(stream, 3);
        Graph graph;
        harness::counts() = {};
        for (const double term : {2.0, 5.0, 5.0}) {
            graph.add(addToEach, 1, 32, graph.cleared(buffer.span()), 1, term);
            graph.add(addToEach, 1, 32, buffer.span(), 2, 10);
            graph.run(stream);
            QCOMPARE(stream.download(buffer.span()), (std::vector{term + 10, term, term + 10}));
        }
        QCOMPARE(harness::counts().graphs, 3);
        QCOMPARE(harness::counts().graphsBuilt, 1);
    }

    void trafficIsCountedInWholeSectors() {
        if (!harness::seesKernelsAccesses()) QSKIP("AddressSanitizer has the loads and stores to itself");
        harness::options().isPriced = true;
        const CudaStream stream(harnessDevice());
        const DeviceBuffer<double> buffer(stream, 4096);
        // A sector holds four numbers, and is read and written back.
        for (const auto& [stride, bytes] : {std::pair{1, 65536}, {4, 65536}, {16, 16384}}) {
            launch(stream, "add", addToEach, 32, 128, buffer.span(), stride, 1.0);
            CHECK_NEAR(harness::counts().launches.back().bytes, bytes, 0.02 * bytes);
        }
        harness::options() = {};
    }

    void threadsKnowTheirPlaceInThreeDimensions() {
        const CudaStream stream(harnessDevice());
        const DeviceBuffer<int> out(stream, 12 * 64);
        launch(stream, "indices", indices, {2, 3, 2}, {8, 4, 2}, out.span());
        std::vector<int> expected(12 * 64);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(stream.download(out.span()), expected);
    }

    void hostAndDeviceMemoryAreKeptApart() {
        const CudaStream stream(harnessDevice());
        const DeviceBuffer<double> buffer(stream, 10);
        std::vector<double> host(11);
        QVERIFY(std::isnan(stream.download(buffer.span())[9]));
        QVERIFY(!crashes([&] { forEach(stream, "within", 10, Writer{buffer.span()}); }));
        QVERIFY(crashes([&] { forEach(stream, "beyond", 11, Writer{buffer.span()}); }));
        QVERIFY(crashes([&] { *static_cast<volatile double*>(buffer.span().data) = 1; }));
        QVERIFY_THROWS_EXCEPTION(DeviceError, forEach(stream, "host", 10, Writer{host}));
        QVERIFY_THROWS_EXCEPTION(DeviceError, stream.upload(host.data(), buffer.span().subspan(0, 11)));
        QVERIFY_THROWS_EXCEPTION(DeviceError, launch(stream, "too wide", indices, 1, 1025, DeviceSpan<int>()));
        QCOMPARE(harness::takeViolations().size(), 3U);
    }
};

SKYBEAM_TEST_MAIN(HarnessTest)
#include "harness_test.moc"
