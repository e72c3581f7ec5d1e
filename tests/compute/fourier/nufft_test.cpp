#include "compute/core/constants.h"
#include "compute/device/cpu.h"
#include "compute/fourier/fft.h"
#include "compute/fourier/nufft.h"
#include "tests/support/harness_checks.h"
#include "tests/support/testing.h"

#include <random>

using namespace skybeam;
using namespace skybeam::fourier;
using namespace skybeam::testing;

namespace {

struct Problem {
    fourier::Field field;
    std::vector<Point> points;
    std::vector<Complex> values;
    std::vector<double> weights;

    /// `reach` is the largest frequency in turns per pixel.
    Problem(const fourier::Field& chosen, int count, double reach, double largestW) : field(chosen) {
        std::mt19937_64 generator(count);
        std::uniform_real_distribution<double> draw(-1, 1);
        for (int i = 0; i < count; ++i) {
            points.push_back({reach * draw(generator) / field.stepX, reach * draw(generator) / field.stepY,
                              largestW * draw(generator)});
            values.push_back({draw(generator), draw(generator)});
            weights.push_back(1.5 + draw(generator));
        }
    }

    [[nodiscard]] Strengths strengths() const { return {values, weights}; }

    [[nodiscard]] Image<Complex> exact() const {
        Image<Complex> image(field.width, field.height);
        for (int y = 0; y < field.height; ++y)
            for (int x = 0; x < field.width; ++x) image.at(x, y) = exactPixel(points, strengths(), field, x, y);
        return image;
    }
};

template <class T>
double relativeError(const Image<T>& image, const Image<Complex>& exact) {
    double misfit = 0;
    double total = 0;
    for (std::size_t i = 0; i < image.size(); ++i) {
        const Complex wanted = std::is_same_v<T, double> ? exact.data()[i].real() : exact.data()[i];
        misfit += std::norm(image.data()[i] - wanted);
        total += std::norm(wanted);
    }
    return std::sqrt(misfit / total);
}

/// |<image, A strengths> - <strengths, A* image>|, relative to the lengths of the first pair.
double adjointMismatch(Nufft& transform, const Problem& problem, const Image<double>& image) {
    const std::vector<Complex> predicted = transform.predict(image, {});
    double inImage = 0;
    double inPoints = 0;
    for (const double pixel : image) inImage += pixel * pixel;
    for (std::size_t i = 0; i < predicted.size(); ++i)
        inPoints += problem.weights[i] * (problem.values[i] * std::conj(predicted[i])).real();
    return std::abs(inPoints / inImage - 1);
}

} // namespace

class NufftTest : public QObject {
    Q_OBJECT
private slots:
    void exactSumHasTheStatedSign() {
        const std::vector<Point> points{{0.25, 0.125, 0}};
        const Complex pixel = exactPixel(points, {}, {5, 4}, 3, 4); // One pixel right of the centre, and two up.
        CHECK_NEAR(std::abs(pixel - Complex(-1, 0)), 0, 1e-15);
        CHECK_NEAR(exactPixel(points, {}, {5, 4}, 3, 2).imag(), -1, 1e-15);
        const std::vector<Point> deep{{0, 0, 1.25}}; // n - 1 is -0.2 at l = 0.6.
        CHECK_NEAR(exactPixel(deep, {}, {2, 2, 0.6, 0.6, true}, 0, 1).imag(), 1, 1e-15);
    }

    void reachesItsAccuracy_data() {
        QTest::addColumn<int>("width");
        QTest::addColumn<int>("height");
        QTest::addColumn<double>("step");
        QTest::addColumn<int>("count");
        QTest::addColumn<double>("reach");
        QTest::addColumn<double>("largestW");
        QTest::newRow("flat") << 96 << 54 << 1.0 << 300 << 0.5 << 0.0;
        QTest::newRow("odd sizes, aliased") << 61 << 77 << 1.0 << 200 << 3.0 << 0.0;
        QTest::newRow("one pixel wide") << 1 << 40 << 1.0 << 50 << 0.5 << 0.0;
        QTest::newRow("long rows") << 1000 << 3 << 2e-4 << 1000 << 0.5 << 300.0;
        QTest::newRow("wide field") << 64 << 51 << 0.005 << 300 << 0.5 << 200.0;
        QTest::newRow("past the horizon") << 24 << 24 << 0.09 << 200 << 0.5 << 3.0;
        QTest::newRow("slight curvature") << 48 << 48 << 1e-5 << 200 << 0.3 << 3e4;
        QTest::newRow("microarcseconds") << 48 << 48 << 1e-11 << 200 << 0.1 << 8e9;
        QTest::newRow("dense and sparse tiles") << 12 << 12 << 0.02 << 1500 << 0.2 << 12.0;
        QTest::newRow("crowded tile") << 8 << 8 << 0.02 << 20000 << 0.03 << 5.0;
    }
    void reachesItsAccuracy() {
        QFETCH(int, width);
        QFETCH(int, height);
        QFETCH(double, step);
        QFETCH(int, count);
        QFETCH(double, reach);
        QFETCH(double, largestW);
        const Problem problem({width, height, -step, step, largestW > 0}, count, reach, largestW);
        const Image<Complex> exact = problem.exact();
        for (const double accuracy : {1e-2, 1e-4, 1e-5, 1e-6, 1e-8, 1e-10, 1e-12}) {
            const auto check = [&](const Device& device) {
                Nufft transform(problem.points, problem.field, accuracy, device, {});
                const Image<double> image = transform.realImage(problem.strengths(), {});
                CHECK_NEAR(relativeError(image, exact), 0, accuracy);
                CHECK_NEAR(adjointMismatch(transform, problem, image), 0,
                           transform.method().singlePrecision ? 1e-5 : 1e-12);
                if (problem.field.curved) return;
                CHECK_NEAR(relativeError(transform.complexImage(problem.strengths(), {}), exact), 0, accuracy);
            };
            forEachInstructionSet([&] { check({}); });
            if (count < 1000 && (accuracy == 1e-4 || accuracy == 1e-10)) check(harnessDevice());
        }
    }

    void aMillionEqualTermsKeepTheirDigits() {
        const std::vector<Point> points(1'000'000, {0.013, -0.02, 0});
        const fourier::Field field{16, 16};
        Nufft transform(points, field, 1e-4, {}, {});
        QVERIFY(transform.method().singlePrecision);
        CHECK_NEAR(transform.realImage({}, {}).at(8, 8), 1e6, 100);
        Nufft onGpu({points.data(), 100'000}, field, 1e-4, harnessDevice(), {});
        QVERIFY(onGpu.method().singlePrecision);
        CHECK_NEAR(onGpu.realImage({}, {}).at(8, 8), 1e5, 10);
    }

    void aGpuSkipsTheRowsThatNoPointReaches() {
        Problem problem({8, 900, -1e-4, 1e-4, true}, 40, 0.03, 3000);
        for (Point& point : problem.points) point.v += 1000;
        Nufft transform(problem.points, problem.field, 1e-4, harnessDevice(), {});
        QCOMPARE_GT(transform.method().gridHeight, 1024);
        const Image<double> image = transform.realImage(problem.strengths(), {});
        CHECK_NEAR(relativeError(image, problem.exact()), 0, 1e-4);
        CHECK_NEAR(adjointMismatch(transform, problem, image), 0, 1e-5);
    }

    void noPointsGiveAnEmptySky() {
        for (const Device& device : {Device(), harnessDevice()})
            QVERIFY(Nufft({}, {8, 8, 0.1, 0.1, true}, 1e-4, device, {}).realImage({}, {}) == Image<double>(8, 8));
    }

    void refusesWhatCannotBeDone() {
        const auto refusal = [](Point point, const fourier::Field& field) {
            return refusalOf([&] { Nufft({&point, 1}, field, 1e-4, {}, {}); });
        };
        CHECK_CONTAINS(refusal({}, {1'000'000, 1'000'000}), "1000000 by 1000000");
        CHECK_CONTAINS(refusal({std::nan(""), 0, 0}, {8, 8}), "too coarse");
        CHECK_CONTAINS(refusal({0, 0, 1e12}, {8, 8, 0.1, 0.1, true}), "too wide");
    }

    void stopsWhenAsked() {
        const Problem problem({32, 32}, 100, 0.5, 0);
        Nufft transform(problem.points, problem.field, 1e-4, {}, {});
        const std::stop_source source;
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, transform.realImage({}, JobContext(source.get_token())));
        CHECK_NEAR(transform.realImage({}, {}).at(16, 16), 100, 0.01);
    }

    void fftTurnsAnImpulseIntoAWave() {
        Image<Complex> image(10, 9);
        image.at(3, 2) = 1;
        transformImage(image.span(), Sign::Positive);
        CHECK_NEAR(std::abs(image.at(7, 4) - std::polar(1.0, twoPi * (21.0 / 10 + 8.0 / 9))), 0, 1e-14);
        QCOMPARE(goodFftSize(2049, 32), 2304);
    }

    void kernelsPassOnTheHarness() { QCOMPARE(harnessFaults(deviceChecks()), ""); }
};

SKYBEAM_TEST_MAIN(NufftTest)
#include "nufft_test.moc"
