#include "generators/templates/templates.h"

#include "generators/routines/routine.h"
#include "generators/templates/templatesyntax.h"
#include "model/tr.h"

#include <QDir>
#include <QMutex>

#include <array>
#include <mutex>

namespace generators {
namespace {

constexpr int MaxIncludeDepth = 32;
// Sections inside sections multiply, so a short template could otherwise run without end.
// A step is a look into one scope.
constexpr qint64 MaxRenderSteps = 100'000'000;
constexpr qint64 MaxStepsWithoutOutput = 1'000'000;
constexpr qsizetype MaxRenderedSize = qsizetype(256) << 20;
constexpr int MaxNesting = 2000;
constexpr qsizetype UsualSize = 4000;
// A project's override of these, written for Stages, could show the ghost row or empty a table with
// history. So objects above the Stage take them under a prefix, with the same built-in text.
constexpr auto HistoryPrefix = "history-";
constexpr std::array RolesApartForHistory{"source", "storage", "loader", "result"};

void collectIncludes(const QList<TemplateNode> &nodes, QSet<QString> &names)
{
    for (const TemplateNode &node : nodes) {
        if (node.kind == TemplateNode::Kind::Partial)
            names << node.text;
        collectIncludes(node.children, names);
    }
}

} // namespace

struct Templates::Parsed
{
    Parsed(QString fileName, QString source)
        : file(std::move(fileName))
        , text(std::move(source))
    {
    }

    // An export uses few of a platform's templates.
    const model::Result<QList<TemplateNode>> &nodes() const
    {
        std::call_once(m_isParsed, [this] { m_nodes = parseTemplate(text); });
        return m_nodes;
    }

    QString file;
    QString text;

private:
    mutable std::once_flag m_isParsed;
    mutable model::Result<QList<TemplateNode>> m_nodes = QList<TemplateNode>();
};

class Templates::Renderer
{
public:
    Renderer(const ParsedByName &templates, const Variables &root)
        : m_templates(&templates)
        , m_scopes{{&root}}
    {
    }

    model::Result<QString> run(const QString &name)
    {
        m_output.reserve(UsualSize);
        if (!include({.kind = TemplateNode::Kind::Partial, .text = name, .indent = 0}))
            return m_error;
        // An export holds all its files at once.
        m_output.squeeze();
        return m_output;
    }

private:
    struct Scope
    {
        const Variables *variables = nullptr;
        // Of a list's item.
        qsizetype index = -1;
        qsizetype count = 0;
    };

    bool fail(const TemplateNode &node, const QString &message)
    {
        m_error = {message, m_files.isEmpty() ? QString() : m_files.last(), node.line};
        return false;
    }

    static const Variables *positionVariable(const Scope &scope, std::string_view name)
    {
        static const Variables yes(true);
        static const Variables no(false);
        static const Variables comma(",");
        static const Variables nothing("");
        const bool isLast = scope.index == scope.count - 1;
        if (name == "comma")
            return isLast ? &nothing : &comma;
        if (name == "first")
            return scope.index == 0 ? &yes : &no;
        if (name == "last")
            return isLast ? &yes : &no;
        return nullptr;
    }

    const Variables *lookUp(const QList<std::string> &path) const
    {
        const Variables *found = nullptr;
        for (auto scope = m_scopes.crbegin(); scope != m_scopes.crend() && !found; ++scope) {
            found = scope->variables->find(path.first());
            if (!found && scope->index >= 0)
                found = positionVariable(*scope, path.first());
        }
        for (qsizetype part = 1; found && part < path.size(); ++part)
            found = found->find(path.at(part));
        return found;
    }

    void write(const QString &text)
    {
        if (text.isEmpty())
            return;
        if (m_atLineStart)
            m_output.resize(m_output.size() + m_indent, ' ');
        m_atLineStart = false;
        m_output += text;
        m_stepsAtLastOutput = m_steps;
    }

    void writeLines(const QList<Variables> &lines)
    {
        const QStringView line = QStringView(m_output).sliced(m_output.lastIndexOf('\n') + 1);
        const auto isText = [](QChar character) { return character != u' '; };
        const qsizetype indent =
            m_atLineStart ? m_indent
                          : std::find_if(line.begin(), line.end(), isText) - line.begin();
        for (const Variables &next : lines) {
            if (&next != lines.constData()) {
                m_output += '\n';
                m_output.resize(m_output.size() + indent, ' ');
            }
            write(next.text());
        }
    }

    bool include(const TemplateNode &node)
    {
        // As in Mustache, `{{>*name}}` includes the template that the variable names.
        const Variables *named =
            node.text.startsWith('*') ? lookUp({node.text.sliced(1).toStdString()}) : nullptr;
        const QString &name = named ? named->text() : node.text;
        const std::shared_ptr<const Parsed> parsed = m_templates->value(name);
        if (!parsed)
            return fail(node, Tr::tr("There is no template '%1'.").arg(name));
        if (m_files.size() > MaxIncludeDepth)
            return fail(node,
                        Tr::tr("Templates are included more than %1 deep.").arg(MaxIncludeDepth));
        if (!parsed->nodes()) {
            m_error = {parsed->nodes().error().message, parsed->file, parsed->nodes().error().line};
            return false;
        }
        const int indent = std::max(node.indent, 0);
        m_files << parsed->file;
        m_indent += indent;
        const bool rendered = render(*parsed->nodes());
        m_indent -= indent;
        m_files.removeLast();
        // Inside a line, the included file's final line end would break that line.
        if (node.indent < 0 && m_atLineStart && !m_output.isEmpty()) {
            m_output.chop(1);
            m_atLineStart = false;
        }
        return rendered;
    }

    bool renderIn(const Scope &scope, const TemplateNode &section)
    {
        m_scopes << scope;
        const bool rendered = isWithinLimits(section) && render(section.children);
        m_scopes.removeLast();
        return rendered;
    }

    bool renderTag(const TemplateNode &node)
    {
        const Variables *value = lookUp(node.path);
        if (!value)
            return fail(node, Tr::tr("The template variable '%1' does not exist.").arg(node.text));
        if (node.kind == TemplateNode::Kind::Variable && value->kind() == Variables::Kind::Lines) {
            writeLines(value->items());
            return true;
        }
        if (node.kind == TemplateNode::Kind::Variable) {
            if (value->kind() != Variables::Kind::Text)
                return fail(node,
                            Tr::tr("The template variable '%1' is not a text; use it as a section.")
                                .arg(node.text));
            write(value->text());
            return true;
        }
        if (value->isTrue() != (node.kind == TemplateNode::Kind::Section))
            return true;
        if (value->kind() != Variables::Kind::List || !value->isTrue())
            return renderIn({value}, node);
        const QList<Variables> &items = value->items();
        for (qsizetype index = 0; index < items.size(); ++index) {
            if (!renderIn({&items.at(index), index, items.size()}, node))
                return false;
        }
        return true;
    }

    bool isWithinLimits(const TemplateNode &node)
    {
        m_steps += m_scopes.size();
        return (m_steps <= MaxRenderSteps && m_steps - m_stepsAtLastOutput <= MaxStepsWithoutOutput
                && m_output.size() <= MaxRenderedSize && m_scopes.size() <= MaxNesting)
               || fail(node, Tr::tr("The template repeats itself too often."));
    }

    bool render(const QList<TemplateNode> &nodes)
    {
        for (const TemplateNode &node : nodes) {
            if (node.kind == TemplateNode::Kind::Text) {
                write(node.text);
            } else if (node.kind == TemplateNode::Kind::LineEnd) {
                m_output += '\n';
                m_atLineStart = true;
            } else if (!isWithinLimits(node)
                       || !(node.kind == TemplateNode::Kind::Partial ? include(node)
                                                                     : renderTag(node))) {
                return false;
            }
        }
        return true;
    }

    const ParsedByName *m_templates;
    QList<Scope> m_scopes;
    QStringList m_files;
    QString m_output;
    model::Error m_error;
    qint64 m_steps = 0;
    qint64 m_stepsAtLastOutput = 0;
    int m_indent = 0;
    bool m_atLineStart = true;
};

Templates::ParsedByName Templates::builtIn(const QString &folder)
{
    static QMutex mutex;
    static QHash<QString, ParsedByName> cache;
    const QMutexLocker lock(&mutex);
    ParsedByName &templates = cache[folder];
    if (templates.isEmpty()) {
        const QFileInfoList entries =
            QDir(":/generators/" + folder + "/templates").entryInfoList(QDir::Files);
        for (const QFileInfo &entry : entries) {
            QFile file(entry.filePath());
            if (file.open(QIODevice::ReadOnly)) {
                templates.insert(entry.completeBaseName(),
                                 std::make_shared<Parsed>(entry.filePath().mid(2),
                                                          QString::fromUtf8(file.readAll())));
            }
        }
    }
    return templates;
}

Templates::Templates(const QString &platformKey, const QStringList &folders,
                     const QMap<QString, QString> &overrides)
{
    for (auto folder = folders.crbegin(); folder != folders.crend(); ++folder)
        m_builtIn.insert(builtIn(*folder));
    for (const char *name : RolesApartForHistory) {
        const QString role = name;
        if (m_builtIn.contains(role) && !m_builtIn.contains(HistoryPrefix + role))
            m_builtIn.insert(HistoryPrefix + role, m_builtIn.value(role));
    }
    m_templates = m_builtIn;
    const QString prefix = platformKey + '/';
    for (auto entry = overrides.cbegin(); entry != overrides.cend(); ++entry) {
        if (entry.key().startsWith(prefix)) {
            m_templates.insert(
                entry.key().mid(prefix.size()),
                std::make_shared<Parsed>("templates/" + entry.key() + ".mustache", entry.value()));
        }
    }
}

model::Result<QString> Templates::render(const QString &name, const Variables &variables) const
{
    const Variables *isAboveStage = variables.find("isAboveStage");
    const bool isApart =
        isAboveStage && isAboveStage->isTrue() && m_builtIn.contains(HistoryPrefix + name);
    return Renderer(m_templates, variables).run(isApart ? HistoryPrefix + name : name);
}

model::Status Templates::checkOverrides() const
{
    QSet<QString> included;
    QStringList added;
    for (auto entry = m_templates.cbegin(); entry != m_templates.cend(); ++entry) {
        if (entry.value() == m_builtIn.value(entry.key()))
            continue;
        if (!entry.value()->nodes())
            return model::Error{entry.value()->nodes().error().message, entry.value()->file,
                                entry.value()->nodes().error().line};
        collectIncludes(*entry.value()->nodes(), included);
        if (!m_builtIn.contains(entry.key()) && !isStepName(entry.key()))
            added << entry.key();
    }
    added.sort();
    for (const QString &name : std::as_const(added)) {
        if (!included.contains(name)) {
            return model::Error{
                Tr::tr("Nothing includes the template '%1', so it would have no effect. "
                       "Delete it, or include it in another override.")
                    .arg(name),
                m_templates.value(name)->file};
        }
    }
    return {};
}

QStringList Templates::names() const
{
    QStringList sorted = m_builtIn.keys();
    sorted.sort();
    return sorted;
}

QString Templates::builtInText(const QString &name) const
{
    const std::shared_ptr<const Parsed> parsed = m_builtIn.value(name);
    return parsed ? parsed->text : QString();
}

} // namespace generators
