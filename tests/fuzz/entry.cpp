#include "tests/fuzz/targets.h"

#include <QMap>

namespace {

void (*chosenTarget)(const QByteArray &) = nullptr;

} // namespace

// libFuzzer leaves arguments with two dashes alone.
extern "C" int LLVMFuzzerInitialize(const int *count, char ***arguments)
{
    const QMap<QByteArray, decltype(chosenTarget)> targets{
        {"--ddl", fuzzing::fuzzScript},
        {"--files", fuzzing::fuzzDataFile},
        {"--deliveries", fuzzing::fuzzDelivery},
        {"--xlsx", fuzzing::fuzzWorkbook},
        {"--parquet", fuzzing::fuzzParquet},
        {"--project", fuzzing::fuzzProjectFile},
        {"--expressions", fuzzing::fuzzExpression}};
    for (int index = 1; index < *count; ++index)
        chosenTarget = targets.value((*arguments)[index], chosenTarget);
    if (!chosenTarget) {
        const QByteArrayList options = targets.keys();
        qFatal("Choose one of: %s", options.join(' ').constData());
    }
    return 0;
}

// Without an application object, nothing frees what Qt keeps for the main thread.
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" const char *__lsan_default_suppressions()
{
    return "leak:qThreadStorage_localData";
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    chosenTarget(QByteArray(data, qsizetype(size)));
    return 0;
}
