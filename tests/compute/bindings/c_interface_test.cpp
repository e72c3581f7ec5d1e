#include "tests/support/testing.h"

#include <skybeam/skybeam.h>

using namespace skybeam::testing;

class CInterfaceTest : public QObject {
    Q_OBJECT
private slots:
    void aJobGivesItsReportAndItsArrays() {
        skybeam_job* job = nullptr;
        QCOMPARE(skybeam_job_new("stars", "render", &job), SKYBEAM_OK);
        QCOMPARE(skybeam_job_set_number(job, "camera.width_px", 200), SKYBEAM_OK);
        QCOMPARE(skybeam_job_set(job, "camera.height_px", "100"), SKYBEAM_OK);
        QCOMPARE(skybeam_job_set_number(job, "camera.fov_deg", 90), SKYBEAM_OK);
        QCOMPARE(skybeam_job_use(job, "cpu", 1), SKYBEAM_OK);
        QCOMPARE(skybeam_job_run(job, nullptr, nullptr), SKYBEAM_OK);
        double focalLengthPx = 0;
        QCOMPARE(skybeam_job_number(job, "focal_length_px", &focalLengthPx), SKYBEAM_OK);
        CHECK_NEAR(focalLengthPx, 100, 1e-9); // Half the width, over tan 45°.
        skybeam_array frame{};
        QCOMPARE(skybeam_job_array(job, "frame", &frame), SKYBEAM_OK);
        QVERIFY(frame.data && frame.type == SKYBEAM_FLOAT32 && frame.rows == 100 && frame.columns == 200);
        CHECK_CONTAINS(skybeam_job_report(job), "\"width_px\":200");
        QCOMPARE(skybeam_job_array(job, "nonesuch", &frame), SKYBEAM_BAD_INPUT);
        QCOMPARE(skybeam_job_number(job, "simulator", &focalLengthPx), SKYBEAM_BAD_INPUT);
        QVERIFY(!skybeam_job_warning(job, 99));
        skybeam_job_free(job);
    }

    void theProgressFunctionStopsAJob() {
        skybeam_job* job = nullptr;
        QCOMPARE(skybeam_job_new("beamline", "trace", &job), SKYBEAM_OK);
        QCOMPARE(skybeam_job_set(job, "source.rays", "1e11"), SKYBEAM_OK);
        int calls = 0;
        const auto count = [](double, void* user) { return static_cast<int>(++*static_cast<int*>(user) >= 3); };
        QCOMPARE(skybeam_job_run(job, count, &calls), SKYBEAM_STOPPED);
        QCOMPARE_GE(calls, 3);
        skybeam_job_free(job);
    }

    void everyFaultIsAStatusWithAMessage() {
        skybeam_job* job = nullptr;
        skybeam_variables* source = nullptr;
        QCOMPARE(skybeam_job_new("stars", nullptr, &job), SKYBEAM_OK);
        QCOMPARE(skybeam_job_set(job, "camera.widht_px", "9"), SKYBEAM_OK);
        QCOMPARE(skybeam_source_new(&source), SKYBEAM_OK);
        skybeam_job* other = nullptr;
        double ray[18]{};
        std::int64_t count = 0;
        const std::vector<std::pair<std::function<int()>, std::string>> faults{
            {[&] { return skybeam_job_run(job, nullptr, nullptr); }, "camera.width_px"},
            {[&] { return skybeam_job_new("optics", "", &other); }, "choose one of asteroid"},
            {[&] { return skybeam_job_new(nullptr, "", &other); }, "null"},
            {[&] { return skybeam_job_open("gone.skybeam", &other); }, "gone.skybeam"},
            {[&] { return skybeam_job_use(job, "abacus", 0); }, "abacus"},
            {[&] { return skybeam_variables_set(source, "NPIONT", 1); }, "NPOINT"},
            {[&] { return skybeam_variables_set(source, "PH1", NAN); }, "finite"},
            {[&] { return skybeam_variables_set_text(source, "PH1", "1"); }, "holds a number"},
            {[&] { return skybeam_variables_load(nullptr, "start.00"); }, "null"},
            {[&] { return skybeam_source_generate(source, ray, 1, 0); }, "5000"},
            {[&] { return skybeam_source_generate(source, ray, 1, 8); }, "flags"},
            {[&] { return skybeam_oe_trace(source, 1, ray, 1, 0); }, "a source was given for an element"},
            {[&] { return skybeam_rays_count("gone.dat", &count); }, "gone.dat"}};
        for (const auto& [call, message] : faults) {
            QCOMPARE(call(), SKYBEAM_BAD_INPUT);
            CHECK_CONTAINS(skybeam_error(), message);
        }
        QVERIFY(!other);
        skybeam_variables_free(source);
        skybeam_job_free(job);
    }
};

SKYBEAM_TEST_MAIN(CInterfaceTest)
#include "c_interface_test.moc"
