#pragma once

#include "generators/generate.h"
#include "generators/generator.h"
#include "generators/registry.h"

namespace testing {

// The Stage `orders`, whose one term `value` comes from a Source of the same name.
struct OrderStage
{
    model::Project project;
    model::SourceSystem system{"erp", "erp", model::Dialect::SqlServer};
    model::Source source{"source", "erp", "dbo", "orders"};
    model::ModelObject stage{"stage", "orders"};

    explicit OrderStage(const QString &platform, const QString &type = "int32")
        : project(model::Project::create("shop", platform))
    {
        source.terms = {{"value", model::DataType::fromName(type)}};
        stage.terms = {{"value", model::DataType::fromName(type)}};
        stage.dataflows = {
            {.sets = {{.sources = {{"source"}}, .mappings = {{"value", {"s1", "value"}}}}}}};
    }

    model::DataflowSet &set() { return stage.dataflows.first().sets.first(); }
    void filterByValue() { set().mappings.insert("BG_IncrementalFilter", {"s1", "value"}); }

    // Of the object with this role; an error's text if it does not generate.
    QString code(const QString &role)
    {
        const generators::Files files = generators::generateProject(project, target());
        if (!files)
            return files.error().toString();
        for (const generators::GeneratedFile &file : *files) {
            if (file.role == role)
                return file.text;
        }
        return {};
    }

    // The codes of what the platform objects to.
    QString objections()
    {
        const model::Target current = target();
        const QList<model::Finding> findings = generators::generatorOf(current).check(
            generators::planFor(project, current, project.objects.find(stage.id)));
        QStringList codes;
        for (const model::Finding &finding : findings)
            codes << finding.code;
        return codes.join(' ');
    }

private:
    model::Target target()
    {
        project.systems.put(system);
        project.sources.put(source);
        project.objects.put(stage);
        return *generators::targetFor(project.settings, {}, {});
    }
};

} // namespace testing

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString &searchedText = (text);                                                      \
        QVERIFY2(searchedText.contains(part), qPrintable(searchedText));                           \
    } while (false)
