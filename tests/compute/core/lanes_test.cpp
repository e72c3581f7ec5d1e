#include "lanes_probe.h"

#include "compute/core/random-inl.h"
#include "compute/device/cpu.h"
#include "tests/support/testing.h"

using namespace skybeam;
using namespace skybeam::testing;

class LanesTest : public QObject {
    Q_OBJECT
private slots:
    void functionsAgreeWithTheStandardLibrary() {
        const std::vector<double> x{-7.3, -2.5, -0.6, -1e-3, 1e-9, 0.2, 0.75, 1.1, 3.9, 5.5, 7.99};
        forEachInstructionSet([&] {
            const auto results = probeFunctions(x);
            for (std::size_t i = 0; i < x.size(); ++i) {
                const std::array expected{std::sin(twoPi * x[i]),
                                          std::exp(x[i]),
                                          std::log(std::abs(x[i])),
                                          std::atan2(x[i], 2.0),
                                          x[i] < 0 ? -x[i] : std::sqrt(x[i]),
                                          10 * std::floor(std::abs(x[i]))};
                for (std::size_t k = 0; k < expected.size(); ++k)
                    CHECK_NEAR(results[i][k], expected[k], 1e-14 * (1 + std::abs(expected[k])));
            }
        });
    }

    // The known answers published with Random123 for Philox4x32-10.
    void generatorIsPhilox() {
        using Bits = std::array<std::uint64_t, 4>;
        forEachInstructionSet([] {
            QCOMPARE(probeRandomBits(0, 0, 0), (Bits{0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8}));
            QCOMPARE(probeRandomBits(~0ULL, ~0ULL, ~0ULL), (Bits{0x408f276d, 0x41c83b0e, 0xa20bc7c6, 0x6d5451fd}));
            QCOMPARE(probeRandomBits(0x299f31d0a4093822, 0x85a308d3243f6a88, 0x0370734413198a2e),
                     (Bits{0xd16cfe09, 0x94fdcceb, 0x5001e420, 0x24126ea1}));
        });
    }

    void uniformNumbersAvoidBothEnds() {
        QCOMPARE(lanes::scalar::uniform(0), 0x1p-33);
        QVERIFY(lanes::scalar::uniform(0xFFFFFFFF) == 1 - 0x1p-33);
    }

    void normalsHaveGaussianMomentsAndMatchTheScalarForm() {
        constexpr int count = 200'003;
        forEachInstructionSet([] {
            const auto values = probeNormals(count);
            std::array<double, 5> moments{};
            for (int i = 0; i < count; ++i) {
                const auto bits = lanes::scalar::randomBits(7, i, 3);
                double scalar = 0;
                double unused = 0;
                lanes::scalar::normalPair(bits.a, bits.b, scalar, unused);
                CHECK_NEAR(values[i], scalar, 1e-13);
                for (int power = 1; power <= 4; ++power) moments[power] += std::pow(values[i], power) / count;
            }
            const double fiveErrors = 5 / std::sqrt(count);
            CHECK_NEAR(moments[1], 0, fiveErrors);
            CHECK_NEAR(moments[2], 1, fiveErrors * std::sqrt(2));
            CHECK_NEAR(moments[4], 3, fiveErrors * std::sqrt(96));
        });
    }
};

SKYBEAM_TEST_MAIN(LanesTest)
#include "lanes_test.moc"
