#pragma once

#include "generators/common/sqlscripts.h"

namespace generators {

const Generator &sqlServer();
const Generator &fabricWarehouse();

// What SQL Server and Fabric Warehouse have in common.
class TransactSql : public ScriptGenerator<Generator>
{
public:
    // `textType` is the type that holds any character: nvarchar or varchar.
    TransactSql(model::Descriptor descriptor, const QString &templateFolder, QString textType);

    const SqlStyle &style() const override;
    QString quoted(const QString &name) const override;
    QString literal(const QString &text) const override;
    QString sourceValue(const Plan &plan, const PlannedSource &source,
                        const model::SourceTerm &term, const Column &column) const override;
    QString converted(const QString &sql, const model::SourceTerm *from,
                      const Column &column) const override;
    QString valueLiteral(const QString &text, const Column &column) const override;
    QString orderedNullsLast(const QString &sql, bool descending) const override;
    QString lookedBack(const QString &threshold, const Column &filter,
                       const QString &amount) const override;
    QString differs(const QString &left, const QString &right, const Column &column) const override;
    QString trimmedKey(const QString &sql, const Column &column) const override;
    QString keyText(const QString &sql, const Column &column) const override;
    QString hashOf(const QString &text, model::HashAlgorithm algorithm) const override;
    QString exactlyGrouped(const Column &column) const override;
    sql::Expr rowHash(const QList<Column> &values) const override;
    QString dayAfter(const QString &utc) const override;
    QString leftText(const QString &sql, int length) const override;
    QString variableName(const QString &name, const Plan *loader) const override;
    sql::Query readInto(sql::Query query) const override;

    QString slotType(const Slot &slot) const override;
    void refine(Plan &plan) const override;
    QList<model::Finding> check(const Plan &plan) const override;
    Files projectFiles(const ProjectPlan &plan, const QList<GeneratedFile> &ownedFiles,
                       const Templates &templates) const override;
    Files inLayout(const ProjectPlan &plan, const QList<GeneratedFile> &files,
                   const Templates &templates) const override;
    QStringList statementsOf(const QString &script) const override;
    QString loaderCall(const Plan &plan, const QString &loadTimestamp,
                       const QString &runId) const override;

protected:
    QString textForClients(const GeneratedFile &script) const override;
    void addPlanVariables(const Plan &plan, Variables &variables) const override;
    QList<SharedFile> sharedFiles(const ProjectPlan &plan) const override;
    void addProjectVariables(const ProjectPlan &plan, Variables &variables) const override;

    // Makes text from another database comparable with the Stage layer's, where that is needed.
    static QString inOwnCollation(const Plan &plan, const QString &sql, const Column &column);
    static QList<model::Finding> checkRowSize(const QList<Column> &columns);

private:
    // A load unites delivered and stored rows, which fails where their collations differ.
    void deliverTextsAsStored(Plan &plan) const;
    void addFamilyVariables(const model::Target &target, Variables &variables) const;

    QString m_textType;
};

} // namespace generators
