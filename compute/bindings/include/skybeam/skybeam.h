/* Skybeam's C interface.
 *
 * Each function that can fail returns a status, and no exception leaves any of them. After a failure, skybeam_error
 * gives the reason. Strings are UTF-8. An object may be used by one thread at a time. */
#ifndef SKYBEAM_SKYBEAM_H
#define SKYBEAM_SKYBEAM_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(readability-identifier-naming, modernize-use-using) */

enum { SKYBEAM_OK = 0, SKYBEAM_FAILED = 1, SKYBEAM_BAD_INPUT = 2, SKYBEAM_STOPPED = 130 };

const char* skybeam_version(void);
/* The message of this thread's latest failure. It lasts until the next. */
const char* skybeam_error(void);

/* Jobs: any command of any workspace; see job.hpp. */

typedef struct skybeam_job skybeam_job;

enum { SKYBEAM_FLOAT32, SKYBEAM_FLOAT64, SKYBEAM_INT32 };
typedef struct skybeam_array {
    const void* data;
    int type;
    int64_t rows, columns; /* A list is one column. */
} skybeam_array;

/* Gets a fraction from 0 to 1, from any working thread but from one at a time. Anything but 0 stops the job. */
typedef int (*skybeam_progress)(double fraction, void* user);

int skybeam_job_new(const char* workspace, const char* name, skybeam_job** job);
int skybeam_job_open(const char* project, skybeam_job** job);
void skybeam_job_free(skybeam_job* job);
int skybeam_job_set(skybeam_job* job, const char* parameter, const char* value);
int skybeam_job_set_number(skybeam_job* job, const char* parameter, double value);
int skybeam_job_use(skybeam_job* job, const char* device, int threads);
/* `progress` may be NULL. */
int skybeam_job_run(skybeam_job* job, skybeam_progress progress, void* user);
/* What these give lasts until the job is run again or freed. A warning past the last is NULL. */
const char* skybeam_job_report(const skybeam_job* job);
const char* skybeam_job_warning(const skybeam_job* job, int index);
int skybeam_job_number(const skybeam_job* job, const char* path, double* number);
int skybeam_job_array(const skybeam_job* job, const char* name, skybeam_array* array);

/* Beamlines in SHADOW3's terms; see shadow.hpp. Rays are the caller's: `count` rows of 18 doubles. */

typedef struct skybeam_variables skybeam_variables;

int skybeam_source_new(skybeam_variables** source);
int skybeam_oe_new(skybeam_variables** element);
void skybeam_variables_free(skybeam_variables* variables);
int skybeam_variables_load(skybeam_variables* variables, const char* path);
int skybeam_variables_write(const skybeam_variables* variables, const char* path);
int skybeam_variables_get(const skybeam_variables* variables, const char* name, double* number);
int skybeam_variables_set(skybeam_variables* variables, const char* name, double number);
int skybeam_variables_set_text(skybeam_variables* variables, const char* name, const char* text);

enum { SKYBEAM_SHADOW3_COMPATIBLE = 1 }; /* For `flags`, which is otherwise 0. */

int skybeam_source_count(const skybeam_variables* source, int64_t* count);
int skybeam_source_generate(const skybeam_variables* source, double* rays, int64_t count, int flags);
int skybeam_oe_trace(const skybeam_variables* element, int number, double* rays, int64_t count, int flags);

int skybeam_rays_count(const char* path, int64_t* count);
int skybeam_rays_load(const char* path, double* rays, int64_t count);
int skybeam_rays_write(const char* path, const double* rays, int64_t count);

/* NOLINTEND(readability-identifier-naming, modernize-use-using) */
#ifdef __cplusplus
}
#endif
#endif
