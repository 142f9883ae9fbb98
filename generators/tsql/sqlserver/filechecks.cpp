#include "generators/tsql/sqlserver/filechecks.h"

#include "generators/common/filespelling.h"
#include "generators/tsql/batches.h"
#include "generators/tsql/sqlserver/fieldvalues.h"
#include "generators/tsql/sqlserver/rawdata.h"

#include <QRegularExpression>

namespace generators {
namespace {

using model::Encoding;
using model::Finding;

constexpr qsizetype MaxTerminatorLength = 10;

Finding unreadable(const QString &property, const QString &message)
{
    return {.code = "file-not-readable", .message = message, .property = property};
}

Finding mayFail(const QString &property, const QString &message)
{
    return {.severity = model::Severity::Warning,
            .code = "file-may-fail",
            .message = message,
            .property = property};
}

bool isAsciiUpTo(const QString &text, qsizetype length)
{
    return text.size() <= length && isAscii(text);
}

QList<Finding> checkCharacters(const model::FileLayout &layout)
{
    QList<Finding> findings;
    if (layout.encoding == Encoding::Utf16Be)
        findings << unreadable("encoding",
                               Tr::tr("SQL Server cannot read UTF-16 BE. Save the file as UTF-8."));
    if (layout.hasByteOrderMark && layout.firstDataRow == 1)
        findings << unreadable("encoding",
                               Tr::tr("SQL Server would take the byte-order mark for a part of the "
                                      "first value. Save the file without it, or with a header."));
    if (layout.delimiter.isEmpty() || !isAsciiUpTo(layout.delimiter, MaxTerminatorLength))
        findings << unreadable("delimiter",
                               Tr::tr("SQL Server needs a delimiter of 1 to %1 ASCII characters.")
                                   .arg(MaxTerminatorLength));
    if (!isAsciiUpTo(layout.quote, 1))
        findings << unreadable("quote", Tr::tr("SQL Server needs a quote of one ASCII character."));
    return findings;
}

QList<Finding> checkRows(const model::FileLayout &layout)
{
    QList<Finding> findings;
    const bool hasTitle = layout.firstDataRow > (layout.hasHeader ? 2 : 1);
    if (hasTitle && layout.hasHeader) {
        findings << mayFail(
            "first-data-row",
            Tr::tr("SQL Server counts rows by their delimiters. Unless each title row has as many "
                   "as the header, the load fails; then remove the title rows."));
    } else if (hasTitle) {
        findings << unreadable(
            "first-data-row",
            Tr::tr("SQL Server counts rows by their delimiters, and could skip data along with the "
                   "title rows. Remove them, or add a header."));
    }
    if (layout.hasBlankRows) {
        findings << mayFail({}, Tr::tr("The file has blank rows. SQL Server leaves out those that "
                                       "have their delimiters, but an empty line fails the load."));
    }
    return findings;
}

QList<Finding> checkBulkProperties(const Plan &plan, const model::FileLayout &layout)
{
    static const QRegularExpression collationName(R"(\A[A-Za-z]\w*\z)");
    QList<Finding> findings;
    const QString collation = plan.property(CollationProperty);
    const bool isUtf8 = collation.endsWith("_UTF8", Qt::CaseInsensitive);
    if (!collation.isEmpty() && !collationName.match(collation).hasMatch()) {
        findings << Finding{.code = "property-invalid",
                            .message =
                                Tr::tr("'%1' is not the name of a collation.").arg(collation),
                            .property = CollationProperty};
    } else if (!collation.isEmpty() && layout.encoding != Encoding::Utf16Le
               && isUtf8 != (layout.encoding == Encoding::Utf8)) {
        findings << unreadable(CollationProperty,
                               Tr::tr("The collation '%1' does not suit the encoding %2. Those for "
                                      "UTF-8, and only those, end in _UTF8.")
                                   .arg(collation, layout.encoding));
    }
    const QString batchSize = plan.property(BatchSizeProperty);
    if (!batchSize.isEmpty() && batchSize.toInt() <= 0) {
        findings << Finding{
            .code = "property-invalid",
            .message = Tr::tr("Batch Size must be a whole number from 1 to 2,147,483,647."),
            .property = BatchSizeProperty};
    }
    return findings;
}

QList<Finding> checkFileTerms(const Plan &plan, const PlannedSource &source)
{
    QList<Finding> findings;
    for (const model::SourceTerm &term : source.source->terms) {
        if (!term.type.isTemporal() || term.vanished || fieldValue({}, term, {}, *source.file))
            continue;
        findings << unreadable(
            "date-format",
            Tr::tr("SQL Server cannot read '%1', which is spelled %2. Discover it as text, and "
                   "convert it in an expression.")
                .arg(term.name, momentFormatOf(term, *source.file)));
    }
    const int maxTerms = plan.target->descriptor().maxColumns - 1;
    if (source.source->terms.size() > maxTerms) {
        findings << Finding{.code = "too-many-columns",
                            .message = Tr::tr("The raw-data table can hold %1 of the file's "
                                              "columns, but there are %2. Split the file.")
                                           .arg(maxTerms)
                                           .arg(source.source->terms.size())};
    }
    return findings;
}

} // namespace

QList<Finding> checkBulkInsert(const Plan &plan, const PlannedSource &source)
{
    if (plan.owner->references().size() > 1) {
        return {{.code = "several-file-sources",
                 .message = Tr::tr("On SQL Server, a Stage has one raw-data table and so reads one "
                                   "file Source. Give each its own Stage.")}};
    }
    return checkCharacters(*source.file) + checkRows(*source.file)
           + checkBulkProperties(plan, *source.file) + checkFileTerms(plan, source);
}

} // namespace generators
