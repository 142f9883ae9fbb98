#include "model/discovery/ddl/syntax/dialectdetection.h"

#include "model/discovery/ddl/syntax/lexer.h"

#include <QMultiHash>

namespace model::ddl {
namespace {

constexpr int TokensToSample = 40000;
constexpr qsizetype BannerLength = 2000;
// Outweighs all that another product shares with a dialect.
constexpr int ProofOfProduct = 100;
constexpr int Proof = 8;
constexpr int Sign = 3;
constexpr int Hint = 1;
constexpr int LeastScore = 2;

// Signs have `|` between them. One is a token or two in a row; after `~`, a column's type.
// `[name]`, `` `name` `` and `'text'` stand for any token of that kind.
struct Signs
{
    Dialect dialect;
    int weight;
    const char *signs;
    const Product *product = nullptr;
};

constexpr std::initializer_list<Signs> AllSigns = {
    {Dialect::SqlServer, Proof,
     "<go>|:setvar|nonclustered|key clustered|ansi_nulls|quoted_identifier|dbo .|[dbo] .|( max|"
     "~uniqueidentifier|~datetime2|~datetimeoffset|~smalldatetime|~rowversion|~hierarchyid|~ntext|"
     "~smallmoney|~sql_variant|~sysname|sp_addextendedproperty|sp_rename|object_id (|newid (|"
     "getutcdate (|sysutcdatetime (|on [primary]|col_length (|begin tran|begin try|"
     "sp_executesql"},
    {Dialect::SqlServer, -Proof,
     "as identity|timestamp default|timestamp with|timestamp without|~boolean|replace table"},
    {Dialect::SqlServer, Sign, "[name]|identity (|getdate (|~nvarchar|~nchar|~image|) persisted"},
    {Dialect::SqlServer, 2, "~money|~bit|int identity"},
    {Dialect::SqlServer, Hint, "~datetime|~tinyint|~xml|~varbinary"},
    {Dialect::Oracle, Proof,
     "~varchar2|~nvarchar2|~nclob|~binary_double|~binary_float|~xmltype|~raw|pctfree|nologging|"
     "editionable|null enable|nocache|organization index|segment creation|current_schema =|"
     "whenever sqlerror|set echo|set define|set serveroutput|cascade constraints"},
    {Dialect::Oracle, Sign, "</>|~clob|~number|default sysdate|default systimestamp|modify ("},
    {Dialect::Oracle, Hint, "comment on|~blob|~number"},
    {Dialect::PostgreSql, Proof,
     "~bigserial|~smallserial|~bytea|~jsonb|~tsvector|~citext|~inet|~int4|~int8|~int2|plpgsql|"
     "pg_catalog|search_path|owner to|create extension|create domain|table only|inherits (|"
     "partition of|nextval (|<backslash>|from stdin|as enum|gen_random_uuid (|using gin|"
     "uuid_generate_v4 (|create unlogged|[ ]|do 'text'|to_regclass ("},
    {Dialect::PostgreSql, Sign,
     "~serial|~timestamptz|~uuid|character varying|::|time zone|public .|~interval"},
    {Dialect::PostgreSql, Hint, "comment on|~text|~boolean|now (|double precision|as identity"},
    {Dialect::MySql, Proof,
     "auto_increment|engine =|engine innodb|default charset|int unsigned|bigint unsigned|"
     ") unsigned|smallint unsigned|tinyint unsigned|~mediumint|~longtext|~mediumtext|~tinytext|"
     "~longblob|~mediumblob|~enum|unique key|fulltext key|delimiter //|delimiter ;|utf8mb4|"
     "update current_timestamp|foreign_key_checks|lock tables|deallocate prepare|database ("},
    {Dialect::MySql, Sign, "`name`|, key|character set|int (|tinyint ("},
    {Dialect::MySql, Hint, "~datetime|~tinyint|comment 'text'|~blob|~double"},
    {Dialect::Sqlite, Proof,
     "pragma|key autoincrement|without rowid|sqlite_sequence|sqlite_master|) strict|"
     "collate nocase|create virtual|strftime (|autoincrement )"},
    {Dialect::Sqlite, Sign, "exists [name]"},
    {Dialect::Sqlite, 2, "[name]|~nvarchar|~blob"},
    {Dialect::Sqlite, Hint, "`name`|~integer|~real|integer primary|~datetime|begin transaction"},
    {Dialect::Snowflake, Proof,
     "~timestamp_ltz|~timestamp_tz|timestamp_ntz (|16777216|transient table|replace transient|"
     "autoincrement start|noorder ,|use warehouse|use role|replace schema|replace database|"
     "dynamic table|secure view|masking policy|data_retention_time_in_days|file format|copy "
     "grants"},
    {Dialect::Snowflake, Sign,
     "replace table|~variant|~timestamp_ntz|~number|~object|cluster by|autoincrement|use database"},
    {Dialect::Snowflake, 2, "~string"},
    {Dialect::Snowflake, Hint, "::|comment =|comment 'text'|identity ("},
    {Dialect::Databricks, Proof,
     "using delta|using parquet|using csv|using json|using orc|using iceberg|tblproperties|"
     "partitioned by|struct <|array <|map <|use catalog|stored as|streaming table|live "
     "table|<cell>"},
    {Dialect::Databricks, Sign, "~string|replace table|location 'text'|~timestamp_ntz|~long"},
    {Dialect::Databricks, 2, "`name`|cluster by"},
    {Dialect::Databricks, Hint, "comment 'text'|~double|~variant"},
};

// What tools write into the comment at the top.
constexpr std::initializer_list<Signs> Banners = {
    {Dialect::SqlServer, Proof, "Script Date:|DB Server: SqlServer"},
    {Dialect::Oracle, Proof, "DDL for Table|Oracle SQL Developer"},
    {Dialect::PostgreSql, Proof, "PostgreSQL database dump"},
    {Dialect::MySql, Proof, "MySQL dump|MariaDB dump|phpMyAdmin|MySQL Workbench|/*!4"},
    {Dialect::Databricks, Proof, "Databricks notebook source"},
    {Dialect::SqlServer, Sign, "SQL Server"},
    {Dialect::Oracle, Sign, "Oracle"},
    {Dialect::PostgreSql, Sign, "Postgres"},
    {Dialect::MySql, Sign, "MySQL"},
    {Dialect::Sqlite, Sign, "SQLite"},
    {Dialect::Snowflake, Sign, "Snowflake"},
    {Dialect::Databricks, Sign, "Databricks"},
};

// FNV-1a without regard to case. It can be continued, so pairs of tokens need no text of their own.
quint64 signHash(QStringView text, quint64 hash = 0xcbf29ce484222325)
{
    for (const QChar character : text)
        hash = (hash ^ quint64(capitalOf(character.unicode()))) * 0x100000001b3;
    return hash;
}

QStringView signOf(const Token &token)
{
    const QChar first = token.text.front();
    switch (token.kind) {
    case TokenKind::String:
        return u"'text'";
    case TokenKind::QuotedName:
        if (token.text.compare(u"[dbo]", Qt::CaseInsensitive) == 0 || token.text == u"[PRIMARY]")
            return token.text;
        return first == '"' ? u"\"name\"" : (first == '[' ? u"[name]" : u"`name`");
    case TokenKind::BatchEnd:
        return first == '/' ? u"</>" : (first == '-' ? u"<cell>" : u"<go>");
    case TokenKind::Command:
        return first == '\\' ? u"<backslash>" : token.text.left(QStringView(u":setvar").size());
    default:
        return token.text;
    }
}

class Ballot
{
public:
    Ballot()
    {
        for (const Product &product : otherProducts()) {
            m_groups.push_back({product.dialect, ProofOfProduct, product.proofs, &product});
            m_groups.push_back({product.dialect, Sign, product.signs, &product});
        }
        for (const Signs &group : m_groups) {
            for (const QStringView sign :
                 QString::fromLatin1(group.signs).tokenize(u'|', Qt::SkipEmptyParts))
                m_unseen.insert(signHash(sign), &group);
        }
    }

    void readBanner(QStringView script)
    {
        for (const Signs &group : Banners) {
            const QStringList signs = QString::fromLatin1(group.signs).split('|');
            if (std::ranges::any_of(signs, [&](const QString &sign) {
                    return script.left(BannerLength).contains(sign, Qt::CaseInsensitive);
                }))
                scoreOf(group.dialect) += group.weight;
        }
    }

    void readTokens(QStringView script, int count)
    {
        Lexer lexer(script, Dialect::Generic);
        std::array<Token, 2> before;
        quint64 previousHash = 0;
        for (Token token = lexer.next(); token.kind != TokenKind::End && count > 0;
             token = lexer.next()) {
            if (token.startsLine && token.isOneOf("REM PROMPT")) {
                lexer.takeLine(token);
                see(signHash(u"</>"));
                continue;
            }
            const QStringView sign = signOf(token);
            see(signHash(sign, signHash(u" ", previousHash)));
            previousHash = signHash(sign);
            see(previousHash);
            if (token.isName() && before[0].isName() && before[1].isOneOf("( , ADD COLUMN")) {
                const bool isQuoted = token.kind == TokenKind::QuotedName;
                see(signHash(isQuoted ? token.text.sliced(1).chopped(1) : sign, signHash(u"~")));
            }
            before = {token, before[0]};
            --count;
        }
    }

    Detection winner() const
    {
        const auto *best = std::ranges::max_element(m_scores);
        Detection detection{*best < LeastScore ? Dialect::Generic
                                               : Dialect(best - m_scores.cbegin()),
                            nullptr, *best < Proof};
        // SQLite takes the type names of every product.
        if (detection.dialect == Dialect::Sqlite && !detection.isWeak)
            return detection;
        int highest = std::max(*best, Sign);
        for (const Product &product : otherProducts()) {
            if (const int score = m_productScores.value(&product); score > highest) {
                highest = score;
                detection = {product.dialect, &product};
            }
        }
        return detection;
    }

private:
    int &scoreOf(Dialect dialect) { return m_scores.at(static_cast<std::size_t>(dialect)); }

    // Each sign counts once, so that a column name that happens to be one cannot outvote the rest.
    void see(quint64 hash)
    {
        while (const Signs *group = m_unseen.take(hash))
            (group->product ? m_productScores[group->product] : scoreOf(group->dialect)) +=
                group->weight;
    }

    std::vector<Signs> m_groups{AllSigns};
    QHash<const Product *, int> m_productScores;
    QMultiHash<quint64, const Signs *> m_unseen;
    std::array<int, enumKeys(Dialect{}).size()> m_scores{};
};

} // namespace

Detection detectDialect(const QStringList &scripts)
{
    Ballot ballot;
    if (!scripts.isEmpty())
        ballot.readBanner(scripts.first());
    for (const QString &script : scripts)
        ballot.readTokens(script, TokensToSample);
    return ballot.winner();
}

} // namespace model::ddl
