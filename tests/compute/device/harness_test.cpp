// The harness must run correct kernels correctly, and catch each kind of mistake that it claims to.
#include "compute/device/cuda/launch.cuh"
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

struct Writer {
    Span<double> values;
    void operator()(std::int64_t i) const { values.data[i] = 1; }
};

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
        const DeviceCheck sum = launcherChecks().back();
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

    void threadsKnowTheirPlaceInThreeDimensions() {
        const CudaStream stream(harnessDevice());
        const DeviceBuffer<int> out(12 * 64);
        launch(stream, "indices", indices, {2, 3, 2}, {8, 4, 2}, out.span());
        std::vector<int> expected(12 * 64);
        std::iota(expected.begin(), expected.end(), 0);
        QCOMPARE(stream.download(out.span()), expected);
    }

    void hostAndDeviceMemoryAreKeptApart() {
        const CudaStream stream(harnessDevice());
        const DeviceBuffer<double> buffer(10);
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
