/* Loads the FMU's binary and steps it, for the Modelica package that `terrafmu modelica` writes.
 *
 * The binary is loaded at run time and not linked, so its fmi2 functions clash with no others, and the
 * simulation needs no library path. */
#ifndef TERRAFMU_C
#define TERRAFMU_C

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "ModelicaUtilities.h"

#ifdef _WIN32
#include <windows.h>
#define TERRAFMU_BINARY "%s/binaries/win64/%s.dll"
#define TERRAFMU_OPEN(path) ((void*)LoadLibraryA(path))
#define TERRAFMU_FIND(library, name) GetProcAddress((HMODULE)(library), name)
#define TERRAFMU_CLOSE(library) FreeLibrary((HMODULE)(library))
#define TERRAFMU_CAUSE "LoadLibrary failed"
#else
#include <dlfcn.h>
#ifdef __APPLE__
#define TERRAFMU_BINARY "%s/binaries/darwin64/%s.dylib"
#else
#define TERRAFMU_BINARY "%s/binaries/linux64/%s.so"
#endif
#define TERRAFMU_OPEN(path) dlopen(path, RTLD_NOW | RTLD_LOCAL)
#define TERRAFMU_FIND(library, name) dlsym(library, name)
#define TERRAFMU_CLOSE(library) dlclose(library)
#define TERRAFMU_CAUSE dlerror()
#endif

/* Calls one of the binary's functions that give an fmi2Status. `types` lists its parameters. */
#define TERRAFMU_CALL(self, name, types, ...) \
    terrafmu_check(self, ((int(*) types)TERRAFMU_FIND((self)->library, name))((self)->component, ##__VA_ARGS__))

enum { TERRAFMU_REAL, TERRAFMU_INTEGER, TERRAFMU_BOOLEAN, TERRAFMU_STRING };
enum { TERRAFMU_WARNING = 1, TERRAFMU_CO_SIMULATION = 1, TERRAFMU_TEXT = 4096 };

typedef struct {
    void* library;
    void* component;
    /* The layout of fmi2CallbackFunctions. */
    struct {
        void (*logger)(void*, const char*, int, const char*, const char*, ...);
        void *allocate, *release, *step_finished, *environment;
    } callbacks;
    /* The first sample's time, s, and the number of steps taken since. */
    double start, steps;
    char error[TERRAFMU_TEXT];
} terrafmu_instance;

/* An error is only kept here: ModelicaError does not return, so it must not be called from within the binary. */
static void terrafmu_log(void* environment, const char* name, int status, const char* category,
                         const char* format, ...) {
    char warning[TERRAFMU_TEXT];
    char* text = status > TERRAFMU_WARNING ? ((terrafmu_instance*)environment)->error : warning;
    va_list arguments;
    (void)category;
    va_start(arguments, format);
    vsnprintf(text, TERRAFMU_TEXT, format, arguments);
    va_end(arguments);
    if (status == TERRAFMU_WARNING) ModelicaFormatWarning("%s: %s", name, text);
}

static void terrafmu_check(terrafmu_instance* self, int status) {
    if (status > TERRAFMU_WARNING) ModelicaFormatError("terrafmu: %s", self->error);
}

/* `variables` holds a value reference and a type for each value. A String takes the next of `texts`. */
static void terrafmu_set(terrafmu_instance* self, const int* variables, const double* values, size_t count,
                         const char* const* texts) {
    size_t index;
    for (index = 0; index < count; index++) {
        const unsigned reference = (unsigned)variables[2 * index];
        const int type = variables[2 * index + 1];
        const int whole = type == TERRAFMU_REAL ? 0 : (int)values[index];
        const char* const setters[] = {"fmi2SetReal", "fmi2SetInteger", "fmi2SetBoolean", "fmi2SetString"};
        const void* value = &whole;
        if (type == TERRAFMU_REAL) value = &values[index];
        if (type == TERRAFMU_STRING) value = texts++;
        TERRAFMU_CALL(self, setters[type], (void*, const unsigned*, size_t, const void*), &reference, 1, value);
    }
}

static void terrafmu_free(void* instance) {
    terrafmu_instance* self = (terrafmu_instance*)instance;
    if (!self) return;
    if (self->component) ((void (*)(void*))TERRAFMU_FIND(self->library, "fmi2FreeInstance"))(self->component);
    if (self->library) TERRAFMU_CLOSE(self->library);
    free(self);
}

/* `folder` holds an unpacked FMU. */
static void* terrafmu_new(const char* name, const char* folder, const char* identifier, const char* guid,
                          const int* variables, const double* values, size_t count, const char* const* texts) {
    typedef void* (*instantiate)(const char*, int, const char*, const char*, const void*, int, int);
    char path[TERRAFMU_TEXT];
    terrafmu_instance* self;
    void* library;

    snprintf(path, sizeof path, TERRAFMU_BINARY, folder, identifier);
    library = TERRAFMU_OPEN(path);
    if (!library) ModelicaFormatError("terrafmu: cannot load %s: %s", path, TERRAFMU_CAUSE);
    self = (terrafmu_instance*)calloc(1, sizeof *self);
    if (!self) ModelicaError("terrafmu: out of memory");
    self->library = library;
    self->callbacks.logger = terrafmu_log;
    self->callbacks.environment = self;

    snprintf(path, sizeof path, "%s/resources", folder);
    self->component = ((instantiate)TERRAFMU_FIND(library, "fmi2Instantiate"))(
        name, TERRAFMU_CO_SIMULATION, guid, path, &self->callbacks, 0, 0);
    if (!self->component) ModelicaFormatError("terrafmu: %s", self->error);
    terrafmu_set(self, variables, values, count, texts);
    return self;
}

/* Steps from `now` over one period, unless that has been done: a tool may evaluate an event more than once. */
static void terrafmu_sample(void* instance, double now, double period, const int* inputs, const double* values,
                            size_t input_count, const int* outputs, double* results, size_t output_count) {
    terrafmu_instance* self = (terrafmu_instance*)instance;
    if (self->steps == 0) self->start = now;
    if (now > self->start + (self->steps - 0.5) * period) {
        terrafmu_set(self, inputs, values, input_count, NULL);
        if (self->steps == 0) {
            TERRAFMU_CALL(self, "fmi2SetupExperiment", (void*, int, double, double, int, double), 0, 0, now, 0, 0);
            TERRAFMU_CALL(self, "fmi2EnterInitializationMode", (void*));
            TERRAFMU_CALL(self, "fmi2ExitInitializationMode", (void*));
        }
        TERRAFMU_CALL(self, "fmi2DoStep", (void*, double, double, int), now, period, 1);
        self->steps++;
    }
    TERRAFMU_CALL(self, "fmi2GetReal", (void*, const int*, size_t, double*), outputs, output_count, results);
}

#endif
