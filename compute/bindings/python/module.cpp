// skybeam._core: the C++ interface for the Python package around it. skybeam/_core.pyi has the signatures.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/map.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>
#include <skybeam/job.hpp>
#include <skybeam/lesson.hpp>
#include <skybeam/shadow.hpp>

#include <future>

namespace {

namespace nb = nanobind;
using namespace skybeam;
using Rows = nb::ndarray<const double, nb::ndim<2>, nb::c_contig, nb::device::cpu>;
using Rays = nb::ndarray<double, nb::shape<-1, shadow::rayColumns>, nb::c_contig, nb::device::cpu>;

/// Runs `work` on a thread of its own while this one sleeps without the GIL. It wakes to look for Ctrl-C and to call
/// `progress`; an exception from either stops the work, and is raised once that has ended.
template <class Work>
auto interruptibly(const Work& work, const nb::object& progress = nb::none()) {
    const Control control;
    auto result = std::async(std::launch::async, [&] { return work(control); });
    try {
        double told = 0;
        for (bool done = false; !done;) {
            {
                const nb::gil_scoped_release release;
                done = result.wait_for(std::chrono::milliseconds(25)) == std::future_status::ready;
            }
            if (PyErr_CheckSignals() != 0) throw nb::python_error();
            if (!progress.is_none() && control.progress() != told) progress(told = control.progress());
        }
    } catch (...) {
        control.stop();
        const nb::gil_scoped_release release;
        result.wait();
        throw;
    }
    return result.get();
}

/// The array takes over the memory. Nothing else holds it any more, so it may be written to.
nb::ndarray<nb::numpy> toNumpy(const Array& array) {
    const std::vector<std::size_t> shape(array.shape.begin(), array.shape.end());
    const nb::capsule owner(new Array(array), [](void* held) noexcept { delete static_cast<Array*>(held); });
    const auto type = array.type == Array::Type::Float32 ? nb::dtype<float>()
                      : array.type == Array::Type::Int32 ? nb::dtype<std::int32_t>()
                                                         : nb::dtype<double>();
    return {const_cast<void*>(array.data.get()), shape.size(), shape.data(), owner, nullptr, type};
}

shadow::RayView viewOf(const Rays& rays) {
    return {rays.data(), static_cast<std::int64_t>(rays.shape(0))};
}

/// A file's name in a message need not be UTF-8.
nb::object toText(const std::string& bytes) {
    return nb::steal(PyUnicode_DecodeUTF8(bytes.data(), std::ssize(bytes), "replace"));
}

void translateException(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const Exception& error) {
        const char* const name = error.kind() == Exception::Kind::BadInput ? "InputError" : "Error";
        PyErr_SetObject(nb::module_::import_("skybeam._errors").attr(name).ptr(), toText(error.what()).ptr());
    }
}

void bindJobs(nb::module_& module) {
    module.def("version", &libraryVersion);
    module.def("describe_jobs", &describeJobs);
    nb::class_<JobResult>(module, "Answer")
        .def_ro("report", &JobResult::report)
        .def_prop_ro("warnings",
                     [](const JobResult& result) {
                         nb::list warnings;
                         for (const std::string& warning : result.warnings) warnings.append(toText(warning));
                         return warnings;
                     })
        .def("arrays", [](JobResult& result) {
            interruptibly([&](const Control&) { result.makeArrays(); });
            nb::dict arrays;
            for (const auto& [name, array] : result.arrays)
                arrays[name.c_str()] = nb::make_tuple(toNumpy(array), array.columns);
            return arrays;
        });
    nb::class_<Job>(module, "Job")
        .def(nb::init<const std::string&, const std::string&>())
        .def_static("from_project", &Job::fromProject)
        .def_static("from_example", &Job::fromExample)
        .def_static("from_files", &Job::fromFiles)
        .def("copy", [](const Job& job) { return job; })
        .def("choose", [](Job& job, const std::string& name) { job.choose(name); })
        .def("set", [](Job& job, const std::string& name,
                       const nb::bytes& value) { job.set(name, std::string(value.c_str(), value.size())); })
        .def("unset", [](Job& job, const std::string& name) { job.unset(name); })
        .def("values", &Job::values, nb::call_guard<nb::gil_scoped_release>())
        .def(
            "supply",
            [](Job& job, const std::string& name, const std::optional<Rows>& rows) {
                if (!rows) return static_cast<void>(job.supply(name, {}));
                job.supply(name,
                           {{rows->data(), [](const void*) {}},
                            Array::Type::Float64,
                            {static_cast<std::int64_t>(rows->shape(0)), static_cast<std::int64_t>(rows->shape(1))}});
            },
            nb::arg(), nb::arg().none())
        .def("advance", [](Job& job) { job.advance(); })
        .def("adopt", [](Job& job, const JobResult& result) { job.adopt(result); })
        .def("save", &Job::save, nb::call_guard<nb::gil_scoped_release>())
        .def("study", [](Job& job, const std::string& flag, const std::string& name,
                         const std::vector<std::string>& values) { job.study(flag, name, values); })
        .def("use", [](Job& job, const std::string& device, int threads,
                       bool force) { job.useDevice(device).useThreads(threads).force(force); })
        .def(
            "run",
            [](const Job& job, const nb::object& progress) {
                return interruptibly([&](const Control& control) { return job.run(control, Arrays::Later); }, progress);
            },
            nb::arg("progress").none());
}

void bindLessons(nb::module_& module) {
    using std::filesystem::path;
    module.def("pack_lesson", [](const path& file, const path& out, bool force) {
        return interruptibly([&](const Control& control) { return lesson::pack(file, out, force, control); });
    });
    module.def("unpack_lesson", [](const path& packed, const path& folder) {
        return interruptibly([&](const Control& control) { return lesson::unpack(packed, folder, control); });
    });
    module.def(
        "summarise_answers",
        [](const path& folder, const std::optional<path>& csv, bool force) {
            return interruptibly(
                [&](const Control& control) { return lesson::summary(folder, csv.value_or(""), force, control); });
        },
        nb::arg(), nb::arg().none(), nb::arg());
}

void bindShadow(nb::module_& module) {
    using namespace shadow;
    nb::class_<Variables>(module, "Variables")
        .def("load", &Variables::load)
        .def("write", &Variables::write)
        .def("names", &Variables::names)
        .def("number", &Variables::number)
        .def("text", &Variables::text)
        .def("set_number", nb::overload_cast<const std::string&, double>(&Variables::set))
        .def("set_text", nb::overload_cast<const std::string&, const std::string&>(&Variables::set));
    nb::class_<Source, Variables>(module, "Source").def(nb::init<>());
    nb::class_<OE, Variables>(module, "OE").def(nb::init<>());

    module.def("ray_count",
               [](const Source& source) { return interruptibly([&](const Control&) { return rayCount(source); }); });
    module.def("generate", [](const Source& source, const Rays& rays, bool compatible) {
        interruptibly([&](const Control& control) { generate(source, viewOf(rays), {compatible, control}); });
    });
    module.def(
        "trace",
        [](const OE& element, int number, const Rays& rays, bool compatible, const std::optional<Rays>& footprint) {
            std::vector<std::string> warnings;
            const auto note = [&](const std::string& warning) { warnings.push_back(warning); };
            const OE after = interruptibly([&](const Control& control) {
                return trace(element, number, viewOf(rays), {compatible, control, note},
                             footprint ? viewOf(*footprint) : RayView());
            });
            return nb::make_tuple(after, warnings);
        },
        nb::arg(), nb::arg(), nb::arg().noconvert(), nb::arg(), nb::arg().none());
    module.def("trace_lens",
               [](double focalX, double focalZ, double before, double after, const Rays& rays, bool compatible) {
                   interruptibly([&](const Control& control) {
                       trace(IdealLens{focalX, focalZ, before, after}, viewOf(rays), {compatible, control});
                   });
               });
    module.def("load_rays", [](const std::filesystem::path& path) {
        const auto rays =
            std::make_shared<const std::vector<double>>(interruptibly([&](const Control&) { return loadRays(path); }));
        return toNumpy({{rays, rays->data()}, Array::Type::Float64, {std::ssize(*rays) / rayColumns, rayColumns}});
    });
    module.def("write_rays", [](const std::filesystem::path& path, const Rays& rays) {
        interruptibly([&](const Control&) { writeRays(path, rays.data(), viewOf(rays).count); });
    });
}

} // namespace

NB_MODULE(_core, module) { // NOLINT(readability-identifier-naming, performance-unnecessary-value-param)
    nb::register_exception_translator(translateException);
    bindJobs(module);
    bindLessons(module);
    bindShadow(module);
}
