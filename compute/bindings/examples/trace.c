/* Traces 100,000 rays through start.00 to start.03 of the working folder. */
#include <skybeam/skybeam.h>

#include <stdio.h>
#include <stdlib.h>

static void check(int status) {
    if (status == SKYBEAM_OK) return;
    fprintf(stderr, "%s\n", skybeam_error());
    exit(status);
}

int main(void) {
    skybeam_variables* source = NULL;
    int64_t count = 0;
    check(skybeam_source_new(&source));
    check(skybeam_variables_load(source, "start.00"));
    check(skybeam_variables_set(source, "NPOINT", 100000));
    check(skybeam_source_count(source, &count));

    double* const rays = malloc(count * 18 * sizeof(double));
    check(skybeam_source_generate(source, rays, count, 0));
    check(skybeam_rays_write("begin.dat", rays, count));

    skybeam_variables* element = NULL;
    check(skybeam_oe_new(&element));
    for (int number = 1; number <= 3; ++number) {
        char name[32];
        snprintf(name, sizeof name, "start.%02d", number);
        check(skybeam_variables_load(element, name));
        check(skybeam_oe_trace(element, number, rays, count, 0));
        snprintf(name, sizeof name, "star.%02d", number);
        check(skybeam_rays_write(name, rays, count));
    }
    skybeam_variables_free(element);
    skybeam_variables_free(source);
    free(rays);
    return 0;
}
