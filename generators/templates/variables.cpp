#include "generators/templates/variables.h"

#include <algorithm>
#include <cstring>

namespace generators {

Variables::Variables(std::initializer_list<Entry> entries)
{
    m_names.reserve(qsizetype(entries.size()));
    m_values.reserve(qsizetype(entries.size()));
    for (const Entry &entry : entries) {
        m_names << entry.first;
        m_values << entry.second;
    }
}

Variables::Variables(QString text)
    : m_kind(Kind::Text)
    , m_text(std::move(text))
{
}

Variables::Variables(const char *text)
    : Variables(QString::fromUtf8(text))
{
}

Variables::Variables(bool flag)
    : m_kind(Kind::Flag)
    , m_flag(flag)
{
}

Variables::Variables(int number)
    : Variables(QString::number(number))
{
}

Variables::Variables(QList<Variables> items)
    : m_kind(Kind::List)
    , m_values(std::move(items))
{
}

Variables::Variables(const QStringList &texts)
    : m_kind(Kind::List)
{
    for (const QString &text : texts)
        m_values << Variables{{"value", text}};
}

Variables Variables::lines(const QStringList &lines)
{
    Variables text;
    text.m_kind = Kind::Lines;
    text.m_values = {lines.begin(), lines.end()};
    return text;
}

void Variables::set(std::string_view name, Variables value)
{
    if (const qsizetype index = m_names.indexOf(name); index >= 0) {
        m_values[index] = std::move(value);
        return;
    }
    m_names << name;
    m_values << std::move(value);
}

const Variables *Variables::find(std::string_view name) const
{
    const qsizetype index = m_names.indexOf(name);
    return index < 0 ? nullptr : &m_values.at(index);
}

Variables &Variables::at(std::string_view name)
{
    if (!m_names.contains(name))
        qFatal("No template variable '%.*s'", int(name.size()), name.data());
    return m_values[m_names.indexOf(name)];
}

bool Variables::holds(QChar mark) const
{
    // Looking for one of its bytes is several times faster, and rules out nearly every text.
    if (m_kind == Kind::Text)
        return std::memchr(m_text.constData(), mark.cell(), m_text.size() * sizeof(QChar))
               && m_text.contains(mark);
    return std::ranges::any_of(m_values, [&](const Variables &value) {
        return value.m_kind != Kind::Flag && value.holds(mark);
    });
}

void Variables::changeTexts(QChar mark, QString (*change)(const QString &))
{
    if (!holds(mark))
        return;
    if (m_kind == Kind::Text)
        m_text = change(m_text);
    for (Variables &value : m_values)
        value.changeTexts(mark, change);
}

bool Variables::isTrue() const
{
    return m_kind == Kind::Object || m_flag || !m_text.isEmpty() || !m_values.isEmpty();
}

} // namespace generators
