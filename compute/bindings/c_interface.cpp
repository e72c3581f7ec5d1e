// The C interface, on top of the C++ one.
#include <skybeam/job.hpp>
#include <skybeam/shadow.hpp>
#include <skybeam/skybeam.h>

#include <algorithm>
#include <variant>

// NOLINTBEGIN(readability-identifier-naming)
struct skybeam_job {
    skybeam::Job job;
    skybeam::JobResult result;
};

struct skybeam_variables {
    std::variant<skybeam::shadow::Source, skybeam::shadow::OE> held;
};
// NOLINTEND(readability-identifier-naming)

namespace {

using namespace skybeam;

thread_local std::string lastError;

[[noreturn]] void refuse(const std::string& why) {
    throw Exception(Exception::Kind::BadInput, why);
}

template <class T>
T* given(T* pointer) {
    if (!pointer) refuse("an argument is a null pointer");
    return pointer;
}

template <class Work>
int statusOf(const Work& work) noexcept {
    try {
        work();
        return SKYBEAM_OK;
    } catch (const Exception& error) {
        lastError = error.what();
        return static_cast<int>(error.kind());
    } catch (const std::exception& error) {
        lastError = error.what();
    } catch (...) {
        lastError = "unknown error";
    }
    return SKYBEAM_FAILED;
}

template <class Handle>
auto& variablesOf(Handle* handle) {
    using Result = std::conditional_t<std::is_const_v<Handle>, const shadow::Variables, shadow::Variables>;
    return std::visit([](auto& held) -> Result& { return held; }, given(handle)->held);
}

template <class Kind>
const Kind& as(const skybeam_variables* handle) {
    const Kind* const held = std::get_if<Kind>(&given(handle)->held);
    if (!held) refuse("a source was given for an element, or an element for a source");
    return *held;
}

shadow::TraceOptions optionsOf(int flags) {
    if ((flags & ~SKYBEAM_SHADOW3_COMPATIBLE) != 0) refuse("the flags must be 0 or SKYBEAM_SHADOW3_COMPATIBLE");
    return {flags != 0, Control()};
}

} // namespace

const char* skybeam_version() {
    static const std::string version = libraryVersion();
    return version.c_str();
}

const char* skybeam_error() {
    return lastError.c_str();
}

int skybeam_job_new(const char* workspace, const char* name, skybeam_job** job) {
    return statusOf([&] {
        *given(job) = nullptr;
        *job = new skybeam_job{Job(given(workspace), name ? name : "")};
    });
}

int skybeam_job_open(const char* project, skybeam_job** job) {
    return statusOf([&] {
        *given(job) = nullptr;
        *job = new skybeam_job{Job::fromProject(given(project))};
    });
}

void skybeam_job_free(skybeam_job* job) {
    delete job;
}

int skybeam_job_set(skybeam_job* job, const char* parameter, const char* value) {
    return statusOf([&] { given(job)->job.set(given(parameter), given(value)); });
}

int skybeam_job_set_number(skybeam_job* job, const char* parameter, double value) {
    return statusOf([&] { given(job)->job.set(given(parameter), value); });
}

int skybeam_job_use(skybeam_job* job, const char* device, int threads) {
    return statusOf([&] { given(job)->job.useDevice(given(device)).useThreads(threads); });
}

int skybeam_job_run(skybeam_job* job, skybeam_progress progress, void* user) {
    return statusOf([&] {
        given(job)->result = {};
        const Control control([&control, progress, user](double fraction) {
            if (progress && progress(fraction, user) != 0) control.stop();
        });
        job->result = job->job.run(control);
    });
}

const char* skybeam_job_report(const skybeam_job* job) {
    return job ? job->result.report.c_str() : "";
}

const char* skybeam_job_warning(const skybeam_job* job, int index) {
    return job && index >= 0 && index < std::ssize(job->result.warnings) ? job->result.warnings[index].c_str()
                                                                         : nullptr;
}

int skybeam_job_number(const skybeam_job* job, const char* path, double* number) {
    return statusOf([&] { *given(number) = given(job)->result.number(given(path)); });
}

int skybeam_job_array(const skybeam_job* job, const char* name, skybeam_array* array) {
    return statusOf([&] {
        const auto found = given(job)->result.arrays.find(given(name));
        if (found == job->result.arrays.end()) refuse("the job has made no array named " + std::string(name));
        const Array& kept = found->second;
        *given(array) = {kept.data.get(), static_cast<int>(kept.type), kept.shape[0],
                         kept.shape.size() > 1 ? kept.shape[1] : 1};
    });
}

int skybeam_source_new(skybeam_variables** source) {
    return statusOf([&] {
        *given(source) = nullptr;
        *source = new skybeam_variables{shadow::Source()};
    });
}

int skybeam_oe_new(skybeam_variables** element) {
    return statusOf([&] {
        *given(element) = nullptr;
        *element = new skybeam_variables{shadow::OE()};
    });
}

void skybeam_variables_free(skybeam_variables* variables) {
    delete variables;
}

int skybeam_variables_load(skybeam_variables* variables, const char* path) {
    return statusOf([&] { variablesOf(variables).load(given(path)); });
}

int skybeam_variables_write(const skybeam_variables* variables, const char* path) {
    return statusOf([&] { variablesOf(variables).write(given(path)); });
}

int skybeam_variables_get(const skybeam_variables* variables, const char* name, double* number) {
    return statusOf([&] { *given(number) = variablesOf(variables).number(given(name)); });
}

int skybeam_variables_set(skybeam_variables* variables, const char* name, double number) {
    return statusOf([&] { variablesOf(variables).set(given(name), number); });
}

int skybeam_variables_set_text(skybeam_variables* variables, const char* name, const char* text) {
    return statusOf([&] { variablesOf(variables).set(given(name), given(text)); });
}

int skybeam_source_count(const skybeam_variables* source, int64_t* count) {
    return statusOf([&] { *given(count) = shadow::rayCount(as<shadow::Source>(source)); });
}

int skybeam_source_generate(const skybeam_variables* source, double* rays, int64_t count, int flags) {
    return statusOf([&] { shadow::generate(as<shadow::Source>(source), {rays, count}, optionsOf(flags)); });
}

int skybeam_oe_trace(const skybeam_variables* element, int number, double* rays, int64_t count, int flags) {
    return statusOf([&] { shadow::trace(as<shadow::OE>(element), number, {rays, count}, optionsOf(flags)); });
}

int skybeam_rays_count(const char* path, int64_t* count) {
    return statusOf([&] { *given(count) = std::ssize(shadow::loadRays(given(path))) / shadow::rayColumns; });
}

int skybeam_rays_load(const char* path, double* rays, int64_t count) {
    return statusOf([&] {
        const std::vector<double> read = shadow::loadRays(given(path));
        if (std::ssize(read) / shadow::rayColumns != count)
            refuse(std::string(path) + ": the file holds another number of rays; ask skybeam_rays_count first");
        std::ranges::copy(read, given(rays));
    });
}

int skybeam_rays_write(const char* path, const double* rays, int64_t count) {
    return statusOf([&] { shadow::writeRays(given(path), rays, count); });
}
