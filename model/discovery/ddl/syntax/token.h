#pragma once

#include <QString>

#include <string_view>

namespace model::ddl {

enum class TokenKind : quint8 {
    End,
    Word,
    QuotedName,
    String,
    Number,
    Symbol,
    // GO, a lone slash, a notebook's cell mark, or MySQL's chosen delimiter.
    BatchEnd,
    // A whole line that is meant for the client, such as `:setvar` or `\connect`.
    Command,
    // A quote or comment that is never closed.
    Unclosed
};

// Keywords are ASCII.
constexpr int capitalOf(char16_t unit)
{
    return unit >= 'a' && unit <= 'z' ? unit - ('a' - 'A') : unit;
}

// A piece of the script's text, quotes included.
struct Token
{
    QStringView text = {};
    int line = 0;
    // For an opening bracket, how many tokens further on it is closed.
    int span = 0;
    TokenKind kind = TokenKind::End;
    bool startsLine = false;

    // Keywords are given in capitals.
    bool is(std::string_view keywordOrSymbol) const
    {
        if (std::size_t(text.size()) != keywordOrSymbol.size()
            || (kind != TokenKind::Word && kind != TokenKind::Symbol))
            return false;
        const char16_t *character = text.utf16();
        for (const char expected : keywordOrSymbol) {
            if (capitalOf(*character++) != expected)
                return false;
        }
        return true;
    }
    // The choices have spaces between them.
    bool isOneOf(std::string_view choices) const;
    bool isName() const { return kind == TokenKind::Word || kind == TokenKind::QuotedName; }
    // The text without its quotes and escapes.
    QString value(bool hasBackslashEscapes = false) const;
};

// A range of a statement's tokens that is read from the front. Its brackets are balanced.
class Cursor
{
public:
    Cursor() = default;
    Cursor(const Token *begin, const Token *end)
        : m_at(begin)
        , m_end(end)
    {
    }

    const Token *begin() const { return m_at; }
    const Token *end() const { return m_end; }
    qsizetype size() const { return m_end - m_at; }
    bool atEnd() const { return m_at == m_end; }
    // Outside the range there are End tokens.
    const Token &peek(qsizetype ahead = 0) const;
    const Token &last() const { return peek(size() - 1); }

    // Steps over one token, or a whole pair of brackets.
    const Token &take();
    // The sequence has spaces between its keywords.
    bool startsWith(std::string_view sequence) const { return Cursor(*this).accept(sequence); }
    bool accept(std::string_view sequence);
    bool acceptOneOf(std::string_view choices);
    // Moves behind the sequence if it occurs outside brackets.
    bool seek(std::string_view sequence);
    bool contains(std::string_view sequence) const { return Cursor(*this).seek(sequence); }

    // What is inside the brackets that open here; empty if none do.
    Cursor takeGroup();
    // Up to the first of the choices outside brackets, which stays.
    Cursor takeUntil(std::string_view choices);
    // Up to the next comma, which is dropped.
    Cursor takeItem();

    // The start of the text, for messages.
    QString excerpt() const;

private:
    const Token *m_at = nullptr;
    const Token *m_end = nullptr;
};

} // namespace model::ddl
