#include "model/discovery/ddl/syntax/token.h"

#include <algorithm>

namespace model::ddl {
namespace {

constexpr qsizetype ExcerptLength = 60;

std::string_view takeKeyword(std::string_view &list)
{
    const std::string_view keyword(list.begin(), std::ranges::find(list, ' '));
    list.remove_prefix(std::min(list.size(), keyword.size() + 1));
    return keyword;
}

QChar escapedCharacter(QChar letter)
{
    const qsizetype index = QStringView(u"nrt").indexOf(letter);
    return index < 0 ? letter : QStringView(u"\n\r\t").at(index);
}

} // namespace

bool Token::isOneOf(std::string_view choices) const
{
    if (text.isEmpty() || (kind != TokenKind::Word && kind != TokenKind::Symbol))
        return false;
    // Nearly every token of a script comes here, and few choices begin as it does.
    const char first = char(capitalOf(text.front().unicode()));
    for (std::size_t at = choices.find(first); at != std::string_view::npos;
         at = choices.find(first, at + 1)) {
        std::string_view rest = choices.substr(at);
        if ((at == 0 || choices[at - 1] == ' ') && is(takeKeyword(rest)))
            return true;
    }
    return false;
}

QString Token::value(bool hasBackslashEscapes) const
{
    if (kind != TokenKind::QuotedName && kind != TokenKind::String)
        return text.toString();
    if (text.front() == '$') {
        const qsizetype tag = text.indexOf('$', 1) + 1;
        return text.sliced(tag).chopped(tag).toString();
    }
    qsizetype prefix = 0;
    while (text.at(prefix).isLetter())
        ++prefix;
    const QStringView inner = text.sliced(prefix + 1).chopped(1);
    if (text.first(prefix).endsWith('q', Qt::CaseInsensitive))
        return inner.sliced(1).chopped(1).toString();
    const bool unescapes = (hasBackslashEscapes && kind == TokenKind::String)
                           || text.first(prefix).endsWith('e', Qt::CaseInsensitive);
    if (!unescapes && !inner.contains(text.back()))
        return inner.toString();
    QString plain;
    for (qsizetype index = 0; index < inner.size(); ++index) {
        const QChar character = inner.at(index);
        if (unescapes && character == '\\' && index + 1 < inner.size()) {
            plain += escapedCharacter(inner.at(++index));
        } else {
            plain += character;
            index += character == text.back() ? 1 : 0;
        }
    }
    return plain;
}

const Token &Cursor::peek(qsizetype ahead) const
{
    static const Token outside;
    return ahead >= 0 && ahead < size() ? m_at[ahead] : outside;
}

const Token &Cursor::take()
{
    const Token &token = peek();
    m_at += std::min<qsizetype>(token.span + 1, size());
    return token;
}

bool Cursor::accept(std::string_view sequence)
{
    qsizetype count = 0;
    while (!sequence.empty()) {
        if (!peek(count++).is(takeKeyword(sequence)))
            return false;
    }
    m_at += count;
    return true;
}

bool Cursor::acceptOneOf(std::string_view choices)
{
    if (!peek().isOneOf(choices))
        return false;
    ++m_at;
    return true;
}

bool Cursor::seek(std::string_view sequence)
{
    for (Cursor rest = *this; !rest.atEnd(); rest.take()) {
        if (rest.accept(sequence)) {
            *this = rest;
            return true;
        }
    }
    return false;
}

Cursor Cursor::takeGroup()
{
    if (peek().span == 0 || peek().span >= size()) {
        // A routine's body may leave a bracket open. Stepping over it keeps callers moving.
        accept("(");
        return {};
    }
    const Token *open = &take();
    return {open + 1, open + open->span};
}

Cursor Cursor::takeUntil(std::string_view choices)
{
    const Token *start = m_at;
    // After a point, a keyword is a name.
    while (!atEnd() && (!peek().isOneOf(choices) || (m_at != start && m_at[-1].is("."))))
        take();
    return {start, m_at};
}

Cursor Cursor::takeItem()
{
    const Cursor item = takeUntil(",");
    take();
    return item;
}

QString Cursor::excerpt() const
{
    if (atEnd())
        return {};
    const QStringView whole(peek().text.begin(), last().text.end());
    const QString start = whole.left(ExcerptLength).toString().simplified();
    return whole.size() > ExcerptLength ? start + u'…' : start;
}

} // namespace model::ddl
