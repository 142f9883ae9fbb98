<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>The statement changes %1, which is not a column.</source>
        <translation>Die Anweisung ändert %1, doch das ist keine Spalte.</translation>
    </message>
    <message>
        <source>The statement changes a table that the scripts do not define before it.</source>
        <translation>Die Anweisung ändert eine Tabelle, die die Skripte zuvor nicht definieren.</translation>
    </message>
    <message>
        <source>It is dropped again in line %1.</source>
        <translation>Es wird in Zeile %1 wieder gelöscht.</translation>
    </message>
    <message>
        <source>The columns that it takes from %1 are missing: the scripts do not define that table.</source>
        <translation>Die Spalten aus %1 fehlen: Die Skripte definieren diese Tabelle nicht.</translation>
    </message>
    <message>
        <source>The primary key names %1, which is not a column.</source>
        <translation>Der Primärschlüssel nennt %1, doch das ist keine Spalte.</translation>
    </message>
    <message>
        <source>This is neither a column nor a constraint: %1</source>
        <translation>Das ist weder eine Spalte noch eine Einschränkung: %1</translation>
    </message>
    <message>
        <source>A comma seems to be missing before %1, which was read as a column.</source>
        <translation>Vor %1 scheint ein Komma zu fehlen; es wurde als Spalte gelesen.</translation>
    </message>
    <message>
        <source>Column %1 of its query has no name of its own.</source>
        <translation>Spalte %1 der Abfrage hat keinen eigenen Namen.</translation>
    </message>
    <message>
        <source>It takes its columns from %1, which the scripts do not define before it.</source>
        <translation>Die Spalten stammen aus %1, was die Skripte zuvor nicht definieren.</translation>
    </message>
    <message>
        <source>The name of this table or view cannot be read: %1</source>
        <translation>Der Name dieser Tabelle oder Sicht ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>It was already defined in line %1. The later definition counts.</source>
        <translation>Es wurde schon in Zeile %1 definiert. Die spätere Definition gilt.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Its definition names no columns.</source>
        <translation>Die Definition nennt keine Spalten.</translation>
    </message>
    <message>
        <source>Brackets are nested deeper than the limit of 200.</source>
        <translation>Klammern sind tiefer verschachtelt als die Grenze von 200.</translation>
    </message>
    <message>
        <source>A quote or comment is never closed in: %1</source>
        <translation>Ein Anführungszeichen oder Kommentar wird nie geschlossen in: %1</translation>
    </message>
    <message>
        <source>The brackets do not match in: %1</source>
        <translation>Die Klammern passen nicht zusammen in: %1</translation>
    </message>
    <message>
        <source>This runs another script, which is read only if you name it too: %1</source>
        <translation>Hier wird ein weiteres Skript ausgeführt, das nur gelesen wird, wenn Sie es ebenfalls angeben: %1</translation>
    </message>
    <message>
        <source>This statement is not understood: %1</source>
        <translation>Diese Anweisung wird nicht verstanden: %1</translation>
    </message>
    <message>
        <source>It stands in the body of %1, so the script does not create it.</source>
        <translation>Es steht im Rumpf von %1, das Skript legt es also nicht an.</translation>
    </message>
    <message>
        <source>This statement is put together when the script runs: %1</source>
        <translation>Diese Anweisung entsteht erst, wenn das Skript läuft: %1</translation>
    </message>
    <message>
        <source>Its query selects all columns of %1, which the scripts do not tell.</source>
        <translation>Die Abfrage wählt alle Spalten von %1, die aus den Skripten nicht hervorgehen.</translation>
    </message>
    <message>
        <source>What the * in its query stands for cannot be told.</source>
        <translation>Wofür der * in der Abfrage steht, lässt sich nicht feststellen.</translation>
    </message>
    <message>
        <source>Its query is not a SELECT.</source>
        <translation>Die Abfrage ist kein SELECT.</translation>
    </message>
    <message>
        <source>The script is larger than the limit of 256 MB.</source>
        <translation>Das Skript ist größer als die Grenze von 256 MB.</translation>
    </message>
    <message>
        <source>This is a SQLite database, not a script.</source>
        <translation>Das ist eine SQLite-Datenbank, kein Skript.</translation>
    </message>
    <message>
        <source>No table or view is defined here.</source>
        <translation>Hier ist keine Tabelle oder Sicht definiert.</translation>
    </message>
    <message>
        <source>No table or view could be read (dialect: %1). %2</source>
        <translation>Keine Tabelle oder Sicht war lesbar (Dialekt: %1). %2</translation>
    </message>
    <message>
        <source>Nothing tells which dialect this is, so it was read as standard SQL. Name the dialect to get its exact types.</source>
        <translation>Nichts verrät den Dialekt, daher wurde Standard-SQL angenommen. Geben Sie den Dialekt an, um seine genauen Typen zu erhalten.</translation>
    </message>
    <message>
        <source>The database %1 has an object of the same name. Discover each database as a source system of its own.</source>
        <translation>Die Datenbank %1 hat ein gleichnamiges Objekt. Lesen Sie jede Datenbank als eigenes Quellsystem ein.</translation>
    </message>
    <message>
        <source>It cannot be deleted while the Stage &apos;%1&apos; reads it.</source>
        <translation>Löschen ist nicht möglich, solange die Stage „%1“ es liest.</translation>
    </message>
    <message>
        <source>not null</source>
        <translation>nicht NULL</translation>
    </message>
    <message>
        <source>key column %1</source>
        <translation>Schlüsselspalte %1</translation>
    </message>
    <message numerus="yes">
        <source>%n column(s)</source>
        <translation>
            <numerusform>%n Spalte</numerusform>
            <numerusform>%n Spalten</numerusform>
        </translation>
    </message>
    <message>
        <source>order of columns: %1</source>
        <translation>Spaltenreihenfolge: %1</translation>
    </message>
    <message>
        <source>byte-order mark</source>
        <translation>Byte-Order-Mark</translation>
    </message>
    <message>
        <source>no byte-order mark</source>
        <translation>keine Byte-Order-Mark</translation>
    </message>
    <message>
        <source>blank rows</source>
        <translation>Leerzeilen</translation>
    </message>
    <message>
        <source>no blank rows</source>
        <translation>keine Leerzeilen</translation>
    </message>
    <message>
        <source>header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>keine Kopfzeile</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Das ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1</source>
        <translation>Die Datei ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>There are more than 4,096 columns, which is the limit for a Source.</source>
        <translation>Es sind mehr als 4.096 Spalten, die Grenze für eine Quelle.</translation>
    </message>
    <message>
        <source>A field is longer than the limit of 16 MB. Is a closing quote missing?</source>
        <translation>Ein Feld ist länger als die Grenze von 16 MB. Fehlt ein schließendes Anführungszeichen?</translation>
    </message>
    <message>
        <source>The object no longer exists.</source>
        <translation>Das Objekt existiert nicht mehr.</translation>
    </message>
    <message>
        <source>The dataflow set has no Source with the alias &apos;%1&apos;.</source>
        <translation>Das Datenfluss-Set hat keine Quelle mit dem Alias „%1“.</translation>
    </message>
    <message>
        <source>The name must not be empty.</source>
        <translation>Der Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is already taken.</source>
        <translation>Der Name „%1“ ist schon vergeben.</translation>
    </message>
    <message>
        <source>An alias is a letter followed by up to 29 letters, digits or underscores, not &apos;%1&apos;.</source>
        <translation>Ein Alias ist ein Buchstabe, gefolgt von bis zu 29 Buchstaben, Ziffern oder Unterstrichen, nicht „%1“.</translation>
    </message>
    <message>
        <source>The first Source of a dataflow set has no join.</source>
        <translation>Die erste Quelle eines Datenfluss-Sets hat keinen Join.</translation>
    </message>
    <message>
        <source>There is no Source &apos;%1&apos;.</source>
        <translation>Es gibt keine Quelle „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is ambiguous. Name one of these Sources: %2.</source>
        <translation>„%1“ ist mehrdeutig. Nennen Sie eine dieser Quellen: %2.</translation>
    </message>
    <message>
        <source>No Source matches &apos;%1&apos;.</source>
        <translation>Keine Quelle passt zu „%1“.</translation>
    </message>
    <message>
        <source>There is no Stage &apos;%1&apos;.</source>
        <translation>Es gibt keine Stage „%1“.</translation>
    </message>
    <message>
        <source>No Stage matches &apos;%1&apos;.</source>
        <translation>Keine Stage passt zu „%1“.</translation>
    </message>
    <message>
        <source>There is no source system &apos;%1&apos;.</source>
        <translation>Es gibt kein Quellsystem „%1“.</translation>
    </message>
    <message>
        <source>There is no Reader &apos;%1&apos;.</source>
        <translation>Es gibt keinen Reader „%1“.</translation>
    </message>
    <message>
        <source>There is no View &apos;%1&apos;.</source>
        <translation>Es gibt keine Ansicht „%1“.</translation>
    </message>
    <message>
        <source>There is no source term &apos;%1&apos;.</source>
        <translation>Es gibt keinen Quellterm „%1“.</translation>
    </message>
    <message>
        <source>Several Sources have a term &apos;%1&apos;. Put the alias in front: %2.%1</source>
        <translation>Mehrere Quellen haben einen Term „%1“. Stellen Sie den Alias voran: %2.%1</translation>
    </message>
    <message>
        <source>An expression for %1 needs a data type.</source>
        <translation>Ein Ausdruck für %1 braucht einen Datentyp.</translation>
    </message>
    <message>
        <source>The expression must not be empty.</source>
        <translation>Der Ausdruck darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Map &apos;%1&apos; before giving it a default for NULL.</source>
        <translation>Ordnen Sie „%1“ zu, bevor Sie einen Ersatzwert für NULL festlegen.</translation>
    </message>
    <message>
        <source>The default View cannot be removed.</source>
        <translation>Die Standardansicht lässt sich nicht entfernen.</translation>
    </message>
    <message>
        <source>There is no environment &apos;%1&apos;.</source>
        <translation>Es gibt keine Umgebung „%1“.</translation>
    </message>
    <message>
        <source>A project needs at least one environment.</source>
        <translation>Ein Projekt braucht mindestens eine Umgebung.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; needs {name}, or all Stages would share one name.</source>
        <translation>Das Muster „%1“ braucht {name}, sonst hätten alle Stages denselben Namen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no dialect. Use one of: %2.</source>
        <translation>„%1“ ist kein Dialekt. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>A Source can have at most %1 columns.</source>
        <translation>Eine Quelle kann höchstens %1 Spalten haben.</translation>
    </message>
    <message>
        <source>The Source already has a term &apos;%1&apos;.</source>
        <translation>Die Quelle hat schon einen Term „%1“.</translation>
    </message>
    <message>
        <source>A Source needs a source system.</source>
        <translation>Eine Quelle braucht ein Quellsystem.</translation>
    </message>
    <message>
        <source>The name &apos;%1&apos; is reserved for a default term.</source>
        <translation>Der Name „%1“ ist für einen Standardterm reserviert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a default term, which generated code fills.</source>
        <translation>„%1“ ist ein Standardterm, den der erzeugte Code füllt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no data type. Use one of %2, with a size where it has one, such as string(50) or decimal(19,4).</source>
        <translation>„%1“ ist kein Datentyp. Möglich sind %2, gegebenenfalls mit Größe, etwa string(50) oder decimal(19,4).</translation>
    </message>
    <message>
        <source>As discovered</source>
        <translation>Wie eingelesen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>The file or folder below the environment&apos;s file root.</source>
        <translation>Die Datei oder der Ordner unterhalb des Stammordners der Umgebung.</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Which files of the folder are read, such as *.csv.</source>
        <translation>Welche Dateien des Ordners gelesen werden, etwa *.csv.</translation>
    </message>
    <message>
        <source>Source Format</source>
        <translation>Quellformat</translation>
    </message>
    <message>
        <source>The format of the source files.</source>
        <translation>Das Format der Quelldateien.</translation>
    </message>
    <message>
        <source>Delimited text</source>
        <translation>Text mit Trennzeichen</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>Trennzeichen</translation>
    </message>
    <message>
        <source>The character between fields; \t is a tab.</source>
        <translation>Das Zeichen zwischen den Feldern; \t ist ein Tabulator.</translation>
    </message>
    <message>
        <source>Row End</source>
        <translation>Zeilenende</translation>
    </message>
    <message>
        <source>The characters that end a row.</source>
        <translation>Die Zeichen, die eine Zeile beenden.</translation>
    </message>
    <message>
        <source>Quote</source>
        <translation>Anführungszeichen</translation>
    </message>
    <message>
        <source>The character around fields that hold a delimiter.</source>
        <translation>Das Zeichen um Felder, die ein Trennzeichen enthalten.</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>First Data Row</source>
        <translation>Erste Datenzeile</translation>
    </message>
    <message>
        <source>The first line after titles and header, counted from 1.</source>
        <translation>Die erste Zeile nach Titeln und Kopfzeile, gezählt ab 1.</translation>
    </message>
    <message>
        <source>Decimal Mark</source>
        <translation>Dezimalzeichen</translation>
    </message>
    <message>
        <source>A point or a comma.</source>
        <translation>Ein Punkt oder ein Komma.</translation>
    </message>
    <message>
        <source>Thousands Mark</source>
        <translation>Tausenderzeichen</translation>
    </message>
    <message>
        <source>The character between groups of digits, if there is one.</source>
        <translation>Das Zeichen zwischen Zifferngruppen, falls es eines gibt.</translation>
    </message>
    <message>
        <source>Date Format</source>
        <translation>Datumsformat</translation>
    </message>
    <message>
        <source>How dates are spelled, such as dd.MM.yyyy.</source>
        <translation>Wie Datumswerte geschrieben sind, etwa dd.MM.yyyy.</translation>
    </message>
    <message>
        <source>Virtual needs the access &apos;table&apos;.</source>
        <translation>Virtuell braucht den Zugriff „table“.</translation>
    </message>
    <message>
        <source>With the access &apos;openquery&apos;, only None and Distinct are offered.</source>
        <translation>Mit dem Zugriff „openquery“ gibt es nur Keine und Distinct.</translation>
    </message>
    <message>
        <source>%1 does not have this property.</source>
        <translation>%1 hat diese Eigenschaft nicht.</translation>
    </message>
    <message>
        <source>It does not apply with the access &apos;%1&apos;.</source>
        <translation>Sie gilt nicht mit dem Zugriff „%1“.</translation>
    </message>
    <message>
        <source>With Increment Management Type User, the ranges alone decide what is read.</source>
        <translation>Mit der Inkrementverwaltung Benutzer bestimmen allein die Bereiche, was gelesen wird.</translation>
    </message>
    <message>
        <source>The schema of the Stage layer.</source>
        <translation>Das Schema der Stage-Schicht.</translation>
    </message>
    <message>
        <source>How the platform reaches this source system.</source>
        <translation>Wie die Plattform dieses Quellsystem erreicht.</translation>
    </message>
    <message>
        <source>The schema of its tables; {schema} is the discovered one.</source>
        <translation>Das Schema seiner Tabellen; {schema} ist das eingelesene.</translation>
    </message>
    <message>
        <source>The name under which a table has landed, from {name} and {schema}.</source>
        <translation>Der Name, unter dem eine Tabelle abgelegt ist, aus {name} und {schema}.</translation>
    </message>
    <message>
        <source>The case in which its names have landed.</source>
        <translation>Die Groß- und Kleinschreibung, in der seine Namen abgelegt sind.</translation>
    </message>
    <message>
        <source>The server of the Stage layer.</source>
        <translation>Der Server der Stage-Schicht.</translation>
    </message>
    <message>
        <source>The database or catalog of the Stage layer.</source>
        <translation>Die Datenbank oder der Katalog der Stage-Schicht.</translation>
    </message>
    <message>
        <source>The database or catalog that holds its tables.</source>
        <translation>Die Datenbank oder der Katalog mit seinen Tabellen.</translation>
    </message>
    <message>
        <source>The folder of its files, as the platform sees it.</source>
        <translation>Der Ordner seiner Dateien aus Sicht der Plattform.</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Data Store</source>
        <translation>Data Store</translation>
    </message>
    <message>
        <source>Data Vault</source>
        <translation>Data Vault</translation>
    </message>
    <message>
        <source>Dimensional</source>
        <translation>Dimensional</translation>
    </message>
    <message>
        <source>Store Entity</source>
        <translation>Store Entity</translation>
    </message>
    <message>
        <source>Store Composite</source>
        <translation>Store Composite</translation>
    </message>
    <message>
        <source>Hub</source>
        <translation>Hub</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Same As Link</source>
        <translation>Same As Link</translation>
    </message>
    <message>
        <source>Hierarchical Link</source>
        <translation>Hierarchical Link</translation>
    </message>
    <message>
        <source>Driving Key Link</source>
        <translation>Driving Key Link</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satellite</translation>
    </message>
    <message>
        <source>Multi-Active Satellite</source>
        <translation>Multi-Active Satellite</translation>
    </message>
    <message>
        <source>Effectivity Satellite</source>
        <translation>Effectivity Satellite</translation>
    </message>
    <message>
        <source>Status Tracking Satellite</source>
        <translation>Status Tracking Satellite</translation>
    </message>
    <message>
        <source>Record Tracking Satellite</source>
        <translation>Record Tracking Satellite</translation>
    </message>
    <message>
        <source>Non-Historized Satellite</source>
        <translation>Non-Historized Satellite</translation>
    </message>
    <message>
        <source>RawVault Composite</source>
        <translation>RawVault Composite</translation>
    </message>
    <message>
        <source>Reference Table</source>
        <translation>Reference Table</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entity</translation>
    </message>
    <message>
        <source>Fact</source>
        <translation>Fact</translation>
    </message>
    <message>
        <source>Core Composite</source>
        <translation>Core Composite</translation>
    </message>
    <message>
        <source>Increment</source>
        <translation>Inkrement</translation>
    </message>
    <message>
        <source>Increment Source</source>
        <translation>Inkrementquelle</translation>
    </message>
    <message>
        <source>Format File</source>
        <translation>Formatdatei</translation>
    </message>
    <message>
        <source>Raw Data</source>
        <translation>Rohdaten</translation>
    </message>
    <message>
        <source>Raw Data Loader</source>
        <translation>Rohdaten-Loader</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Stream</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Deduplication</source>
        <translation>Deduplizierung</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Loader</source>
        <translation>Loader</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>SQL view</source>
        <translation>SQL-Sicht</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Procedure</source>
        <translation>Prozedur</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Paket</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Notebook</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Expected a term&apos;s name at position %1 of &apos;%2&apos;.</source>
        <translation>An Position %1 von „%2“ wurde der Name eines Terms erwartet.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value of %2. Use one of: %3.</source>
        <translation>„%1“ ist kein Wert von %2. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>%1 must be a number that is not negative, such as 0 or 2.5, not &apos;%2&apos;.</source>
        <translation>%1 muss eine nicht negative Zahl sein, etwa 0 oder 2.5, nicht „%2“.</translation>
    </message>
    <message>
        <source>Implementation Type</source>
        <translation>Implementierungstyp</translation>
    </message>
    <message>
        <source>Cached: a table that each load empties and refills. Virtual: views only.</source>
        <translation>Cached: eine Tabelle, die jeder Ladelauf leert und neu füllt. Virtuell: nur Sichten.</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>Cached</translation>
    </message>
    <message>
        <source>Virtual</source>
        <translation>Virtuell</translation>
    </message>
    <message>
        <source>Deduplication Method</source>
        <translation>Deduplizierungsmethode</translation>
    </message>
    <message>
        <source>Distinct keeps one of equal rows. Partition keeps one row per business key.</source>
        <translation>Distinct behält von gleichen Zeilen eine. Partition behält eine Zeile je Geschäftsschlüssel.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Distinct</source>
        <translation>Distinct</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Sort Order within Partition</source>
        <translation>Sortierung in der Partition</translation>
    </message>
    <message>
        <source>The first row in this order is kept, for example: ver desc, id</source>
        <translation>Die erste Zeile in dieser Reihenfolge bleibt, zum Beispiel: ver desc, id</translation>
    </message>
    <message>
        <source>Increment Management Type</source>
        <translation>Inkrementverwaltung</translation>
    </message>
    <message>
        <source>Auto: each load goes on where the last one ended. User: you add the ranges to load.</source>
        <translation>Auto: Jeder Ladelauf setzt dort fort, wo der letzte endete. Benutzer: Sie legen die zu ladenden Bereiche an.</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>Lookback</source>
        <translation>Lookback</translation>
    </message>
    <message>
        <source>Rows Without Filter Value</source>
        <translation>Zeilen ohne Filterwert</translation>
    </message>
    <message>
        <source>When rows whose filter value is NULL are read.</source>
        <translation>Wann Zeilen gelesen werden, deren Filterwert NULL ist.</translation>
    </message>
    <message>
        <source>First load</source>
        <translation>Erster Ladelauf</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Immer</translation>
    </message>
    <message>
        <source>Load Group</source>
        <translation>Ladegruppe</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 16 MB.</source>
        <translation>Die Datei ist größer als die Grenze von 16 MB.</translation>
    </message>
    <message>
        <source>The project has more than the limit of 200,000 objects.</source>
        <translation>Das Projekt überschreitet die Grenze von 200.000 Objekten.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei lässt sich nicht schreiben: %1</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; must be a whole number.</source>
        <translation>Der Wert von „%1“ muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; must be true or false.</source>
        <translation>Der Wert von „%1“ muss true oder false sein.</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; must be a list.</source>
        <translation>Der Wert von „%1“ muss eine Liste sein.</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; must be a table of keys and values.</source>
        <translation>Der Wert von „%1“ muss eine Tabelle aus Schlüsseln und Werten sein.</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; must be text in quotes.</source>
        <translation>Der Wert von „%1“ muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is unknown. The keys here are: %2.</source>
        <translation>Der Schlüssel „%1“ ist unbekannt. Hier gibt es: %2.</translation>
    </message>
    <message>
        <source>The value of &apos;%1&apos; is too large.</source>
        <translation>Der Wert von „%1“ ist zu groß.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is missing.</source>
        <translation>Der Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The project has format %1, which is newer than format %2 of this program. Open it with a newer version of Stagewright.</source>
        <translation>Das Projekt hat Format %1 und ist damit neuer als Format %2 dieses Programms. Öffnen Sie es mit einer neueren Version von Stagewright.</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>Der Ordner ist nicht lesbar.</translation>
    </message>
    <message>
        <source>The file is not in UTF-8. Save it in that encoding.</source>
        <translation>Die Datei ist nicht in UTF-8. Speichern Sie sie in dieser Kodierung.</translation>
    </message>
    <message>
        <source>The id &apos;%1&apos; is also that of %2. Give one of the two another id, or remove its file.</source>
        <translation>Die ID „%1“ gehört auch zu %2. Geben Sie einem der beiden eine andere ID oder entfernen Sie seine Datei.</translation>
    </message>
    <message>
        <source>A project cannot hold a file of this name.</source>
        <translation>Ein Projekt kann keine Datei dieses Namens enthalten.</translation>
    </message>
    <message>
        <source>Another program has changed this file since it was read. Nothing was saved.</source>
        <translation>Ein anderes Programm hat diese Datei seit dem Lesen geändert. Es wurde nichts gespeichert.</translation>
    </message>
    <message>
        <source>The id must not be empty.</source>
        <translation>Die ID darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The term &apos;%1&apos; is mapped twice.</source>
        <translation>Der Term „%1“ ist doppelt zugeordnet.</translation>
    </message>
    <message>
        <source>There is no project here: %1 is missing.</source>
        <translation>Hier ist kein Projekt: %1 fehlt.</translation>
    </message>
    <message>
        <source>The folder cannot be written: %1</source>
        <translation>Der Ordner ist nicht beschreibbar: %1</translation>
    </message>
    <message>
        <source>The folder already holds a project.</source>
        <translation>Der Ordner enthält schon ein Projekt.</translation>
    </message>
    <message>
        <source>This file would be read as part of the project. Choose another folder.</source>
        <translation>Diese Datei würde als Teil des Projekts gelesen. Wählen Sie einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Keys are nested more than %1 deep.</source>
        <translation>Schlüssel sind tiefer als %1 Ebenen verschachtelt.</translation>
    </message>
    <message>
        <source>The file holds an unresolved merge conflict. Keep one side and remove the marker lines.</source>
        <translation>Die Datei enthält einen ungelösten Merge-Konflikt. Behalten Sie eine Seite und entfernen Sie die Markierungszeilen.</translation>
    </message>
    <message>
        <source>This is not valid TOML. %1</source>
        <translation>Das ist kein gültiges TOML. %1</translation>
    </message>
    <message>
        <source>The variable %1 has no value in the environment &apos;%2&apos;. Give it one.</source>
        <translation>Die Variable %1 hat in der Umgebung „%2“ keinen Wert. Geben Sie ihr einen.</translation>
    </message>
    <message>
        <source>The variable %1 is &apos;%2&apos; in the environment &apos;%3&apos;. Use one of: %4.</source>
        <translation>Die Variable %1 ist in der Umgebung „%3“ „%2“. Möglich sind: %4.</translation>
    </message>
    <message>
        <source>The variable %1 holds a line break or another control character. Remove it.</source>
        <translation>Die Variable %1 enthält einen Zeilenumbruch oder ein anderes Steuerzeichen. Entfernen Sie es.</translation>
    </message>
    <message>
        <source>Reader &apos;%1&apos;</source>
        <translation>Reader „%1“</translation>
    </message>
    <message>
        <source>The architecture %1 has no type %2. Change the type or the architecture.</source>
        <translation>Die Architektur %1 kennt den Typ %2 nicht. Ändern Sie den Typ oder die Architektur.</translation>
    </message>
    <message>
        <source>Another Reader has the same name. Rename one.</source>
        <translation>Ein anderer Reader hat denselben Namen. Benennen Sie einen um.</translation>
    </message>
    <message>
        <source>It is swapped with a table that the scripts do not define, so its columns may be others.</source>
        <translation>Sie wird mit einer Tabelle getauscht, die die Skripte nicht definieren, und hat daher vielleicht andere Spalten.</translation>
    </message>
    <message>
        <source>It reads no Stage. Choose one, or delete the Reader.</source>
        <translation>Er liest keine Stage. Wählen Sie eine, oder löschen Sie den Reader.</translation>
    </message>
    <message>
        <source>It reads a Stage that is not in the project. Choose another.</source>
        <translation>Er liest eine Stage, die nicht im Projekt ist. Wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>It reads the term &apos;%1&apos;, which the result of the Stage &apos;%2&apos; does not have. Choose another.</source>
        <translation>Er liest den Term „%1“, den das Ergebnis der Stage „%2“ nicht hat. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Source system &apos;%1&apos;</source>
        <translation>Quellsystem „%1“</translation>
    </message>
    <message>
        <source>Another source system has the same name. Rename one.</source>
        <translation>Ein anderes Quellsystem hat denselben Namen. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>Source &apos;%1&apos;</source>
        <translation>Quelle „%1“</translation>
    </message>
    <message>
        <source>Its source system is not in the project. Restore that, or delete the Source.</source>
        <translation>Ihr Quellsystem ist nicht im Projekt. Stellen Sie es wieder her oder löschen Sie die Quelle.</translation>
    </message>
    <message>
        <source>Project &apos;%1&apos;</source>
        <translation>Projekt „%1“</translation>
    </message>
    <message>
        <source>The set &apos;%1&apos; has no Source. Add one, or remove the set.</source>
        <translation>Das Set „%1“ hat keine Quelle. Fügen Sie eine hinzu oder entfernen Sie das Set.</translation>
    </message>
    <message>
        <source>The term &apos;%1&apos; is not mapped in the set &apos;%2&apos; and stays NULL. Map it or remove it.</source>
        <translation>Der Term „%1“ ist im Set „%2“ nicht zugeordnet und bleibt NULL. Ordnen Sie ihn zu oder entfernen Sie ihn.</translation>
    </message>
    <message>
        <source>The alias &apos;%1&apos; is not a plain name. Use one such as s1.</source>
        <translation>Der Alias „%1“ ist kein einfacher Name. Verwenden Sie etwa s1.</translation>
    </message>
    <message>
        <source>Two Sources of the set &apos;%1&apos; have the alias &apos;%2&apos;. Change one.</source>
        <translation>Zwei Quellen des Sets „%1“ haben den Alias „%2“. Ändern Sie einen.</translation>
    </message>
    <message>
        <source>The join of &apos;%1&apos; has no condition. Give it one.</source>
        <translation>Der Join von „%1“ hat keine Bedingung. Geben Sie eine an.</translation>
    </message>
    <message>
        <source>The Source behind &apos;%1&apos; is not in the project. Replace it.</source>
        <translation>Die Quelle hinter „%1“ ist nicht im Projekt. Ersetzen Sie sie.</translation>
    </message>
    <message>
        <source>Its Source &apos;%1&apos; was not found by the last Discovery. Replace the Source, or delete the Stage.</source>
        <translation>Ihre Quelle „%1“ wurde beim letzten Einlesen nicht gefunden. Ersetzen Sie die Quelle oder löschen Sie die Stage.</translation>
    </message>
    <message>
        <source>%1 does not offer the access &apos;%2&apos; of the source system &apos;%3&apos;. Change the access or the platform.</source>
        <translation>%1 bietet den Zugriff „%2“ des Quellsystems „%3“ nicht an. Ändern Sie den Zugriff oder die Plattform.</translation>
    </message>
    <message>
        <source>Its Sources have the accesses &apos;%1&apos; and &apos;%2&apos;. Give each its own Stage.</source>
        <translation>Ihre Quellen haben die Zugriffe „%1“ und „%2“. Geben Sie jeder eine eigene Stage.</translation>
    </message>
    <message>
        <source>%1 does not offer the file format &apos;%2&apos;. Convert the files, or change the platform.</source>
        <translation>%1 bietet das Dateiformat „%2“ nicht an. Wandeln Sie die Dateien um oder wechseln Sie die Plattform.</translation>
    </message>
    <message>
        <source>It reads the column &apos;%1&apos;, which the Source &apos;%2&apos; does not have. Change the mapping, join or filter.</source>
        <translation>Sie liest die Spalte „%1“, die die Quelle „%2“ nicht hat. Ändern Sie die Zuordnung, den Join oder den Filter.</translation>
    </message>
    <message>
        <source>It reads the column &apos;%1&apos;, which has vanished from the Source &apos;%2&apos;. Remove or unmap what uses it.</source>
        <translation>Sie liest die Spalte „%1“, die aus der Quelle „%2“ verschwunden ist. Entfernen Sie, was sie verwendet, oder heben Sie die Zuordnung auf.</translation>
    </message>
    <message>
        <source>An expression has variants, but none for %1. Add one.</source>
        <translation>Ein Ausdruck hat Varianten, aber keine für %1. Fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>The SQL &apos;%1&apos; was written for %2. Check it, and add a variant for %3.</source>
        <translation>Das SQL „%1“ wurde für %2 geschrieben. Prüfen Sie es und fügen Sie eine Variante für %3 hinzu.</translation>
    </message>
    <message>
        <source>A mapping names the term &apos;%1&apos;, which cannot be mapped or does not exist. Remove the mapping.</source>
        <translation>Eine Zuordnung nennt den Term „%1“, der sich nicht zuordnen lässt oder nicht existiert. Entfernen Sie die Zuordnung.</translation>
    </message>
    <message>
        <source>The mapping of &apos;%1&apos; names the alias &apos;%2&apos;, which the set does not have. Map it again.</source>
        <translation>Die Zuordnung von „%1“ nennt den Alias „%2“, den das Set nicht hat. Ordnen Sie den Term neu zu.</translation>
    </message>
    <message>
        <source>Change the default of &apos;%1&apos;. %2</source>
        <translation>Ändern Sie den Ersatzwert von „%1“. %2</translation>
    </message>
    <message>
        <source>The Source &apos;%1&apos; already has the Stage &apos;%2&apos;. A Source should have only one.</source>
        <translation>Die Quelle „%1“ hat schon die Stage „%2“. Eine Quelle sollte nur eine haben.</translation>
    </message>
    <message>
        <source>Its dataflow has no set. Add one with a Source.</source>
        <translation>Ihr Datenfluss hat kein Set. Fügen Sie eines mit einer Quelle hinzu.</translation>
    </message>
    <message>
        <source>Two sets are called &apos;%1&apos;. Rename one.</source>
        <translation>Zwei Sets heißen „%1“. Benennen Sie eines um.</translation>
    </message>
    <message>
        <source>The names of a dataflow and its sets need 1 to 255 characters.</source>
        <translation>Die Namen eines Datenflusses und seiner Sets brauchen 1 bis 255 Zeichen.</translation>
    </message>
    <message>
        <source>%1 cannot hold the name &apos;%2&apos;. Rename the Stage.</source>
        <translation>%1 erlaubt den Namen „%2“ nicht. Benennen Sie die Stage um.</translation>
    </message>
    <message>
        <source>%1 cannot hold the column name &apos;%2&apos;. Rename the term.</source>
        <translation>%1 erlaubt den Spaltennamen „%2“ nicht. Benennen Sie den Term um.</translation>
    </message>
    <message>
        <source>The name of the term &apos;%1&apos; is too long for %2 and becomes &apos;%3&apos;. Rename it to avoid that.</source>
        <translation>Der Name des Terms „%1“ ist für %2 zu lang und wird zu „%3“. Benennen Sie ihn um, um das zu vermeiden.</translation>
    </message>
    <message>
        <source>The term &apos;%1&apos; has no neutral type and is staged as text. Give it a type, or a type override.</source>
        <translation>Der Term „%1“ hat keinen neutralen Typ und wird als Text übernommen. Geben Sie ihm einen Typ oder legen Sie eine Typersetzung an.</translation>
    </message>
    <message>
        <source>On %1 the threshold of type %2 becomes %3, which %4. Values that differ only there count as ties.</source>
        <translation>Auf %1 wird der Schwellenwert vom Typ %2 zu %3; dieser Typ %4. Werte, die sich nur darin unterscheiden, gelten als gleich.</translation>
    </message>
    <message>
        <source>On %1 the term &apos;%2&apos; of type %3 becomes %4, which %5. Retype it if that matters.</source>
        <translation>Auf %1 wird der Term „%2“ vom Typ %3 zu %4; dieser Typ %5. Ändern Sie den Typ, falls das wichtig ist.</translation>
    </message>
    <message>
        <source>%1 cannot compare these terms, as deduplication must: %2. Retype or hide them.</source>
        <translation>%1 kann diese Terme nicht vergleichen, was die Deduplizierung erfordert: %2. Ändern Sie ihren Typ oder blenden Sie sie aus.</translation>
    </message>
    <message>
        <source>It needs %1 columns, and %2 allows %3. Hide or remove terms.</source>
        <translation>Sie braucht %1 Spalten, %2 erlaubt aber %3. Blenden Sie Terme aus oder entfernen Sie welche.</translation>
    </message>
    <message>
        <source>The set &apos;%1&apos; does not map BG_IncrementalFilter, as the others do. Map it in every set or in none.</source>
        <translation>Das Set „%1“ ordnet BG_IncrementalFilter nicht zu, die anderen schon. Ordnen Sie ihn in jedem Set zu oder in keinem.</translation>
    </message>
    <message>
        <source>The filter of the set &apos;%1&apos; is %2, that of the first set %3. Convert one with an expression.</source>
        <translation>Der Filter des Sets „%1“ ist %2, der des ersten Sets %3. Wandeln Sie einen mit einem Ausdruck um.</translation>
    </message>
    <message>
        <source>BG_IncrementalFilter has no usable type. Map it to an expression and confirm that one&apos;s type.</source>
        <translation>BG_IncrementalFilter hat keinen brauchbaren Typ. Ordnen Sie ihm einen Ausdruck zu und bestätigen Sie dessen Typ.</translation>
    </message>
    <message>
        <source>The filter&apos;s type %1 has no order. Map a number, a date or a counter.</source>
        <translation>Der Typ %1 des Filters hat keine Ordnung. Ordnen Sie eine Zahl, ein Datum oder einen Zähler zu.</translation>
    </message>
    <message>
        <source>Partition Filter on &apos;%1&apos; is not offered: it needs files on a platform that reads partition folders. Unset it.</source>
        <translation>Der Partitionsfilter auf „%1“ wird nicht angeboten: Er braucht Dateien auf einer Plattform, die Partitionsordner liest. Schalten Sie ihn aus.</translation>
    </message>
    <message>
        <source>Partition Filter needs a visible term that comes from a partition folder, and &apos;%1&apos; is none. Unset it.</source>
        <translation>Der Partitionsfilter braucht einen sichtbaren Term aus einem Partitionsordner, und „%1“ ist keiner. Schalten Sie ihn aus.</translation>
    </message>
    <message>
        <source>Model object &apos;%1&apos; of type &apos;Stage&apos; has implementation type &apos;Virtual&apos; and incremental load defined.</source>
        <translation>Das Modellobjekt „%1“ vom Typ „Stage“ hat den Implementierungstyp „Virtuell“ und zugleich inkrementelles Laden.</translation>
    </message>
    <message>
        <source>Partition Filter excludes a mapped BG_IncrementalFilter. Keep one of them.</source>
        <translation>Der Partitionsfilter schließt einen zugeordneten BG_IncrementalFilter aus. Behalten Sie einen von beiden.</translation>
    </message>
    <message>
        <source>With Partition Filter, only Lookback 0 is offered. Use it, or unset it.</source>
        <translation>Mit Partitionsfilter gibt es nur Lookback 0. Verwenden Sie diesen oder keinen.</translation>
    </message>
    <message>
        <source>Without a Lookback, rows that tie with the threshold or arrive late are missed. Set one; 0 catches ties.</source>
        <translation>Ohne Lookback fehlen Zeilen, die dem Schwellenwert gleichen oder verspätet eintreffen. Setzen Sie einen; 0 erfasst gleiche Werte.</translation>
    </message>
    <message>
        <source>%1 = %2 is not offered. %3 Change or unset it.</source>
        <translation>%1 = %2 wird nicht angeboten. %3 Ändern oder entfernen Sie den Wert.</translation>
    </message>
    <message>
        <source>Write it as &apos;%1&apos;.</source>
        <translation>Schreiben Sie ihn als „%1“.</translation>
    </message>
    <message>
        <source>%1 has a wrong value. %2</source>
        <translation>%1 hat einen falschen Wert. %2</translation>
    </message>
    <message>
        <source>%1 names the term &apos;%2&apos;, which is missing or hidden. Change it.</source>
        <translation>%1 nennt den Term „%2“, der fehlt oder ausgeblendet ist. Ändern Sie das.</translation>
    </message>
    <message>
        <source>Model object &apos;%1&apos; of type &apos;Stage&apos; has deduplication method &apos;Distinct&apos; or &apos;Partition&apos; configured.</source>
        <translation>Für das Modellobjekt „%1“ vom Typ „Stage“ ist die Deduplizierungsmethode „Distinct“ oder „Partition“ eingestellt.</translation>
    </message>
    <message>
        <source>Partition without a business key only removes rows that are equal in every term. Mark the key&apos;s terms.</source>
        <translation>Partition ohne Geschäftsschlüssel entfernt nur Zeilen, die in allen Termen gleich sind. Markieren Sie die Terme des Schlüssels.</translation>
    </message>
    <message>
        <source>Each set has its own threshold, so duplicates that arrive in different loads are not found. Check that the next layer copes.</source>
        <translation>Jedes Set hat seinen eigenen Schwellenwert, daher werden Duplikate aus verschiedenen Ladeläufen nicht erkannt. Prüfen Sie, ob die nächste Schicht damit zurechtkommt.</translation>
    </message>
    <message>
        <source>A term has no name. Give it one.</source>
        <translation>Ein Term hat keinen Namen. Geben Sie ihm einen.</translation>
    </message>
    <message>
        <source>Two terms are called &apos;%1&apos;. Rename one.</source>
        <translation>Zwei Terme heißen „%1“. Benennen Sie einen um.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the name of a default term. Rename the term.</source>
        <translation>„%1“ ist der Name eines Standardterms. Benennen Sie den Term um.</translation>
    </message>
    <message>
        <source>A Stage keeps no history. Remove or rename the validity term &apos;%1&apos;.</source>
        <translation>Eine Stage führt keine Historie. Entfernen Sie den Gültigkeitsterm „%1“ oder benennen Sie ihn um.</translation>
    </message>
    <message>
        <source>It has no name. Give it one.</source>
        <translation>Sie hat keinen Namen. Geben Sie ihr einen.</translation>
    </message>
    <message>
        <source>It has no terms. Add one, or show a hidden one.</source>
        <translation>Sie hat keine Terme. Fügen Sie einen hinzu oder blenden Sie einen ein.</translation>
    </message>
    <message>
        <source>The type &apos;%1&apos; of the term &apos;%2&apos; does not parse. Use one such as int32, decimal(19,4) or string(50).</source>
        <translation>Der Typ „%1“ des Terms „%2“ ist ungültig. Verwenden Sie etwa int32, decimal(19,4) oder string(50).</translation>
    </message>
    <message>
        <source>The hidden term &apos;%1&apos; is part of the business key, which Partition needs. Show it, or take it out of the key.</source>
        <translation>Der ausgeblendete Term „%1“ gehört zum Geschäftsschlüssel, den Partition braucht. Blenden Sie ihn ein oder nehmen Sie ihn aus dem Schlüssel.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no value of the type %2.</source>
        <translation>„%1“ ist kein Wert des Typs %2.</translation>
    </message>
    <message>
        <source>dbt has no increment table; each load goes on where the last one ended.</source>
        <translation>dbt hat keine Inkrementtabelle; jeder Ladelauf setzt dort fort, wo der letzte endete.</translation>
    </message>
    <message>
        <source>dbt drops a Parquet table before it writes it again, and the threshold would go with it. Use Delta for an incremental Stage.</source>
        <translation>dbt löscht eine Parquet-Tabelle, bevor es sie neu schreibt, und mit ihr den Schwellenwert. Verwenden Sie für eine inkrementelle Stage Delta.</translation>
    </message>
    <message>
        <source>This is not the manifest of an export.</source>
        <translation>Das ist nicht das Manifest eines Exports.</translation>
    </message>
    <message>
        <source>SQL*Plus would take the line &apos;%1&apos; for a command or for the end of the statement, or find it too long. Break the lines elsewhere.</source>
        <translation>SQL*Plus hielte die Zeile „%1“ für einen Befehl, für das Ende der Anweisung oder für zu lang. Umbrechen Sie die Zeilen anders.</translation>
    </message>
    <message>
        <source>No table or column in Oracle can have the name &apos;%1&apos;. Change the Source to the name under which it has landed there.</source>
        <translation>Keine Tabelle oder Spalte in Oracle kann „%1“ heißen. Ändern Sie die Quelle auf den Namen, unter dem sie dort abgelegt ist.</translation>
    </message>
    <message>
        <source>The default of &apos;%1&apos; is an empty text, which is NULL in Oracle. Give it at least one character.</source>
        <translation>Der Ersatzwert von „%1“ ist ein leerer Text, in Oracle also NULL. Geben Sie mindestens ein Zeichen an.</translation>
    </message>
    <message>
        <source>Oracle cannot copy the LONG column &apos;%1&apos; through a view. Convert it to a LOB in the source, or hide the term.</source>
        <translation>Oracle kann die LONG-Spalte „%1“ nicht über eine Sicht kopieren. Wandeln Sie sie in der Quelle in ein LOB um oder blenden Sie den Term aus.</translation>
    </message>
    <message>
        <source>keeps %1 significant digits</source>
        <translation>behält %1 signifikante Stellen</translation>
    </message>
    <message>
        <source>holds no more than %1 bytes</source>
        <translation>fasst höchstens %1 Bytes</translation>
    </message>
    <message>
        <source>keeps %1 of %2 fractional digits</source>
        <translation>behält %1 von %2 Nachkommastellen</translation>
    </message>
    <message>
        <source>Partition Clause</source>
        <translation>Partitionsklausel</translation>
    </message>
    <message>
        <source>How the Stage&apos;s table is partitioned, such as PARTITION BY HASH (ID) PARTITIONS 8. It needs the Partitioning option.</source>
        <translation>Wie die Tabelle der Stage partitioniert wird, etwa PARTITION BY HASH (ID) PARTITIONS 8. Das erfordert die Option Partitioning.</translation>
    </message>
    <message>
        <source>Table Compression</source>
        <translation>Tabellenkomprimierung</translation>
    </message>
    <message>
        <source>Advanced needs the Advanced Compression option; Query and Archive need storage with Hybrid Columnar Compression.</source>
        <translation>Erweitert erfordert die Option Advanced Compression; Query und Archive erfordern Speicher mit Hybrid Columnar Compression.</translation>
    </message>
    <message>
        <source>Basic</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Table Tablespace</source>
        <translation>Tabellen-Tablespace</translation>
    </message>
    <message>
        <source>Index Tablespace</source>
        <translation>Index-Tablespace</translation>
    </message>
    <message>
        <source>The tablespace of the increment table&apos;s key.</source>
        <translation>Der Tablespace des Schlüssels der Inkrementtabelle.</translation>
    </message>
    <message>
        <source>The Partition Clause must begin with PARTITION BY, and be no more than a clause: no final semicolon, no line of only / or a point.</source>
        <translation>Die Partitionsklausel muss mit PARTITION BY beginnen und darf nur eine Klausel sein: kein Semikolon am Ende, keine Zeile nur aus / oder einem Punkt.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no name of a tablespace. Give up to %2 bytes, without quotes.</source>
        <translation>„%1“ ist kein Name eines Tablespace. Geben Sie bis zu %2 Bytes ohne Anführungszeichen an.</translation>
    </message>
    <message>
        <source>There is no platform &apos;%1&apos;. Use one of: %2.</source>
        <translation>Es gibt keine Plattform „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>There is no environment &apos;%1&apos;. The project has: %2.</source>
        <translation>Es gibt keine Umgebung „%1“. Das Projekt hat: %2.</translation>
    </message>
    <message>
        <source>With files, Snowflake offers only Auto.</source>
        <translation>Mit Dateien bietet Snowflake nur Auto an.</translation>
    </message>
    <message>
        <source>Snowflake CLI takes a part of the name &apos;%1&apos; for a variable. Deploy with --enable-templating NONE, or rename the term.</source>
        <translation>Die Snowflake CLI hält einen Teil des Namens „%1“ für eine Variable. Stellen Sie mit --enable-templating NONE bereit oder benennen Sie den Term um.</translation>
    </message>
    <message>
        <source>The name of the loader %1 needs quotes, which Snowflake does not promise to support for procedures. Name the Stage with A to Z, digits and _ only.</source>
        <translation>Der Name des Loaders %1 braucht Anführungszeichen, die Snowflake für Prozeduren nicht zusichert. Verwenden Sie im Namen der Stage nur A bis Z, Ziffern und _.</translation>
    </message>
    <message>
        <source>The warehouse that runs the loads.</source>
        <translation>Das Warehouse, das die Ladeläufe ausführt.</translation>
    </message>
    <message>
        <source>Snowflake allows no column named %1, even in quotes. Rename the term &apos;%2&apos;.</source>
        <translation>Snowflake erlaubt keine Spalte namens %1, auch nicht in Anführungszeichen. Benennen Sie den Term „%2“ um.</translation>
    </message>
    <message>
        <source>keeps %1 digits before the point and %2 after it</source>
        <translation>behält %1 Stellen vor dem Komma und %2 danach</translation>
    </message>
    <message>
        <source>Snowflake reads JSON only as UTF-8. Convert the files.</source>
        <translation>Snowflake liest JSON nur als UTF-8. Wandeln Sie die Dateien um.</translation>
    </message>
    <message>
        <source>Snowflake knows only &quot; and &apos; as the quote. Convert the files.</source>
        <translation>Snowflake kennt nur &quot; und &apos; als Anführungszeichen. Wandeln Sie die Dateien um.</translation>
    </message>
    <message>
        <source>The variable &apos;%1&apos; must name a Snowflake stage in full, such as @DATABASE.SCHEMA.STAGE or @DATABASE.SCHEMA.STAGE/folder.</source>
        <translation>Die Variable „%1“ muss eine Snowflake-Stage vollständig nennen, etwa @DATABASE.SCHEMA.STAGE oder @DATABASE.SCHEMA.STAGE/ordner.</translation>
    </message>
    <message>
        <source>The Source &apos;%1&apos; cannot be read: %2</source>
        <translation>Die Quelle „%1“ ist nicht lesbar: %2</translation>
    </message>
    <message>
        <source>A Stage has one file format, and the Source &apos;%1&apos; differs from the first in format, encoding, delimiter, quote, row end or first data row. Give it its own Stage.</source>
        <translation>Eine Stage hat ein Dateiformat, und die Quelle „%1“ weicht in Format, Kodierung, Trennzeichen, Anführungszeichen, Zeilenende oder erster Datenzeile von der ersten ab. Geben Sie ihr eine eigene Stage.</translation>
    </message>
    <message>
        <source>Use Stream</source>
        <translation>Stream verwenden</translation>
    </message>
    <message>
        <source>Reads the rows inserted or updated since the last load from a stream on the source, and all rows at first.</source>
        <translation>Liest aus einem Stream auf der Quelle die seit dem letzten Ladelauf eingefügten oder geänderten Zeilen, anfangs alle.</translation>
    </message>
    <message>
        <source>Use Stream is not offered with Virtual, because only a load moves a stream on. Choose Cached, or switch Use Stream off.</source>
        <translation>„Stream verwenden“ gibt es nicht mit Virtuell, weil nur ein Ladelauf einen Stream weiterrückt. Wählen Sie Cached oder schalten Sie den Stream aus.</translation>
    </message>
    <message>
        <source>Use Stream is not offered with a mapped BG_IncrementalFilter, because both decide which rows are new. Remove one of them.</source>
        <translation>„Stream verwenden“ gibt es nicht mit zugeordnetem BG_IncrementalFilter, weil beide bestimmen, welche Zeilen neu sind. Entfernen Sie eines von beiden.</translation>
    </message>
    <message>
        <source>With Use Stream, every dataflow set must begin with the Source &apos;%1&apos;, which the stream follows. Give each other Source its own Stage.</source>
        <translation>Mit „Stream verwenden“ muss jedes Datenfluss-Set mit der Quelle „%1“ beginnen, der der Stream folgt. Geben Sie jeder anderen Quelle eine eigene Stage.</translation>
    </message>
    <message>
        <source>Warehouse Placeholder Variable Name</source>
        <translation>Variable für das Warehouse</translation>
    </message>
    <message>
        <source>The environment variable that holds the warehouse of the task. Without one, the variable &apos;warehouse&apos; does.</source>
        <translation>Die Umgebungsvariable mit dem Warehouse des Tasks. Ohne Angabe gilt die Variable „warehouse“.</translation>
    </message>
    <message>
        <source>The variable &apos;%1&apos; has no value in the environment &apos;%2&apos;. Set it to the name of a warehouse.</source>
        <translation>Die Variable „%1“ hat in der Umgebung „%2“ keinen Wert. Setzen Sie sie auf den Namen eines Warehouse.</translation>
    </message>
    <message>
        <source>The secret scope that holds its user and password.</source>
        <translation>Der Secret Scope mit seinem Benutzer und Passwort.</translation>
    </message>
    <message>
        <source>The lakehouse of the Stage layer.</source>
        <translation>Das Lakehouse der Stage-Schicht.</translation>
    </message>
    <message>
        <source>The address of the Azure Key Vault that holds its user and password.</source>
        <translation>Die Adresse des Azure Key Vault mit seinem Benutzer und Passwort.</translation>
    </message>
    <message>
        <source>With the access &apos;files&apos; or &apos;jdbc&apos;, only Auto is offered.</source>
        <translation>Mit dem Zugriff „files“ oder „jdbc“ gibt es nur Auto.</translation>
    </message>
    <message>
        <source>Spark reads JSON Lines only in UTF-8. Convert the files.</source>
        <translation>Spark liest JSON Lines nur in UTF-8. Wandeln Sie die Dateien um.</translation>
    </message>
    <message>
        <source>Parallel Read Column must name one term that the set &apos;%1&apos; maps to a number or a date of its Source. Change or unset it.</source>
        <translation>Die Spalte für paralleles Lesen muss ein Term sein, dem das Set „%1“ eine Zahl oder ein Datum seiner Quelle zuordnet. Ändern oder entfernen Sie den Wert.</translation>
    </message>
    <message>
        <source>Parallel Read Column</source>
        <translation>Spalte für paralleles Lesen</translation>
    </message>
    <message>
        <source>A number or date whose range is split among several connections. Unset, one connection reads all rows.</source>
        <translation>Eine Zahl oder ein Datum, dessen Bereich auf mehrere Verbindungen verteilt wird. Ohne Angabe liest eine Verbindung alle Zeilen.</translation>
    </message>
    <message>
        <source>Parallel Reads</source>
        <translation>Parallele Lesevorgänge</translation>
    </message>
    <message>
        <source>How many connections read side by side; 8 when unset.</source>
        <translation>Wie viele Verbindungen gleichzeitig lesen; ohne Angabe 8.</translation>
    </message>
    <message>
        <source>Its JDBC address, without user and password.</source>
        <translation>Seine JDBC-Adresse, ohne Benutzer und Passwort.</translation>
    </message>
    <message>
        <source>The name of the secret that holds the user&apos;s name.</source>
        <translation>Der Name des Secrets mit dem Benutzernamen.</translation>
    </message>
    <message>
        <source>The name of the secret that holds the password.</source>
        <translation>Der Name des Secrets mit dem Passwort.</translation>
    </message>
    <message>
        <source>Spark takes the &apos;${&apos; in the name %1 for the start of a variable. Rename it.</source>
        <translation>Spark hält das „${“ im Namen %1 für den Beginn einer Variablen. Ändern Sie den Namen.</translation>
    </message>
    <message>
        <source>Z-order and liquid clustering need the File Format Delta.</source>
        <translation>Z-Order und Liquid Clustering brauchen das Dateiformat Delta.</translation>
    </message>
    <message>
        <source>The Optimization Method needs Optimization Method Columns. Name a term.</source>
        <translation>Die Optimierungsmethode braucht Optimierungsspalten. Nennen Sie einen Term.</translation>
    </message>
    <message>
        <source>Liquid clustering takes at most %1 columns. Name fewer.</source>
        <translation>Liquid Clustering nimmt höchstens %1 Spalten. Nennen Sie weniger.</translation>
    </message>
    <message>
        <source>A table cannot be partitioned by all of its columns. Name fewer.</source>
        <translation>Eine Tabelle lässt sich nicht nach all ihren Spalten partitionieren. Nennen Sie weniger.</translation>
    </message>
    <message>
        <source>The table cannot be optimized by &apos;%1&apos;, which has the type %2. Name another term.</source>
        <translation>Die Tabelle lässt sich nicht nach „%1“ vom Typ %2 optimieren. Nennen Sie einen anderen Term.</translation>
    </message>
    <message>
        <source>File Format</source>
        <translation>Dateiformat</translation>
    </message>
    <message>
        <source>The format in which the Stage&apos;s table is stored.</source>
        <translation>Das Format, in dem die Tabelle der Stage gespeichert wird.</translation>
    </message>
    <message>
        <source>Optimization Method</source>
        <translation>Optimierungsmethode</translation>
    </message>
    <message>
        <source>How the table&apos;s files are arranged, so that queries can pass over most of them.</source>
        <translation>Wie die Dateien der Tabelle angeordnet werden, damit Abfragen die meisten überspringen können.</translation>
    </message>
    <message>
        <source>Partitioning</source>
        <translation>Partitionierung</translation>
    </message>
    <message>
        <source>Z-order</source>
        <translation>Z-Order</translation>
    </message>
    <message>
        <source>Liquid clustering</source>
        <translation>Liquid Clustering</translation>
    </message>
    <message>
        <source>Optimization Method Columns</source>
        <translation>Optimierungsspalten</translation>
    </message>
    <message>
        <source>The terms by which the table&apos;s files are arranged.</source>
        <translation>Die Terme, nach denen die Dateien der Tabelle angeordnet werden.</translation>
    </message>
    <message>
        <source>Partition Filter needs the Increment Management Type Auto.</source>
        <translation>Der Partitionsfilter braucht die Inkrementverwaltung Auto.</translation>
    </message>
    <message>
        <source>The Source &apos;%1&apos; has too many columns for SQLite, which allows %2.</source>
        <translation>Die Quelle „%1“ hat zu viele Spalten für SQLite, das %2 erlaubt.</translation>
    </message>
    <message>
        <source>There is no template &apos;%1&apos;.</source>
        <translation>Es gibt keine Vorlage „%1“.</translation>
    </message>
    <message>
        <source>Templates are included more than %1 deep.</source>
        <translation>Vorlagen sind tiefer als %1 Ebenen eingebunden.</translation>
    </message>
    <message>
        <source>The template variable &apos;%1&apos; does not exist.</source>
        <translation>Die Vorlagenvariable „%1“ existiert nicht.</translation>
    </message>
    <message>
        <source>The template variable &apos;%1&apos; is not a text; use it as a section.</source>
        <translation>Die Vorlagenvariable „%1“ ist kein Text; verwenden Sie sie als Abschnitt.</translation>
    </message>
    <message>
        <source>The template repeats itself too often.</source>
        <translation>Die Vorlage wiederholt sich zu oft.</translation>
    </message>
    <message>
        <source>Fabric Warehouse cannot hold the name &apos;%1&apos;, which ends in a dot. Rename the Stage.</source>
        <translation>Fabric Warehouse erlaubt den Namen „%1“ nicht, der mit einem Punkt endet. Benennen Sie die Stage um.</translation>
    </message>
    <message>
        <source>SQL Server cannot read UTF-16 BE. Save the file as UTF-8.</source>
        <translation>SQL Server kann UTF-16 BE nicht lesen. Speichern Sie die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>SQL Server would take the byte-order mark for a part of the first value. Save the file without it, or with a header.</source>
        <translation>SQL Server hielte die Byte-Order-Mark für einen Teil des ersten Werts. Speichern Sie die Datei ohne sie oder mit einer Kopfzeile.</translation>
    </message>
    <message>
        <source>SQL Server needs a delimiter of 1 to %1 ASCII characters.</source>
        <translation>SQL Server braucht ein Trennzeichen aus 1 bis %1 ASCII-Zeichen.</translation>
    </message>
    <message>
        <source>SQL Server needs a quote of one ASCII character.</source>
        <translation>SQL Server braucht als Anführungszeichen ein einzelnes ASCII-Zeichen.</translation>
    </message>
    <message>
        <source>SQL Server counts rows by their delimiters. Unless each title row has as many as the header, the load fails; then remove the title rows.</source>
        <translation>SQL Server zählt Zeilen anhand ihrer Trennzeichen. Hat nicht jede Titelzeile so viele wie die Kopfzeile, schlägt das Laden fehl; entfernen Sie dann die Titelzeilen.</translation>
    </message>
    <message>
        <source>SQL Server counts rows by their delimiters, and could skip data along with the title rows. Remove them, or add a header.</source>
        <translation>SQL Server zählt Zeilen anhand ihrer Trennzeichen und könnte mit den Titelzeilen auch Daten überspringen. Entfernen Sie sie oder fügen Sie eine Kopfzeile hinzu.</translation>
    </message>
    <message>
        <source>The file has blank rows. SQL Server leaves out those that have their delimiters, but an empty line fails the load.</source>
        <translation>Die Datei hat Leerzeilen. SQL Server lässt solche mit Trennzeichen aus, aber an einer ganz leeren Zeile scheitert das Laden.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of a collation.</source>
        <translation>„%1“ ist nicht der Name einer Sortierfolge.</translation>
    </message>
    <message>
        <source>The collation &apos;%1&apos; does not suit the encoding %2. Those for UTF-8, and only those, end in _UTF8.</source>
        <translation>Die Sortierfolge „%1“ passt nicht zur Kodierung %2. Genau die für UTF-8 enden auf _UTF8.</translation>
    </message>
    <message>
        <source>Batch Size must be a whole number from 1 to 2,147,483,647.</source>
        <translation>Die Batchgröße muss eine ganze Zahl von 1 bis 2.147.483.647 sein.</translation>
    </message>
    <message>
        <source>SQL Server cannot read &apos;%1&apos;, which is spelled %2. Discover it as text, and convert it in an expression.</source>
        <translation>SQL Server kann „%1“ in der Schreibweise %2 nicht lesen. Lesen Sie die Spalte als Text ein und wandeln Sie sie in einem Ausdruck um.</translation>
    </message>
    <message>
        <source>The raw-data table can hold %1 of the file&apos;s columns, but there are %2. Split the file.</source>
        <translation>Die Rohdatentabelle fasst %1 Spalten der Datei, es sind aber %2. Teilen Sie die Datei.</translation>
    </message>
    <message>
        <source>On SQL Server, a Stage has one raw-data table and so reads one file Source. Give each its own Stage.</source>
        <translation>Auf SQL Server hat eine Stage eine Rohdatentabelle und liest daher eine Dateiquelle. Geben Sie jeder eine eigene Stage.</translation>
    </message>
    <message>
        <source>The query for &apos;%1&apos; takes up to %2 bytes, but OPENQUERY holds 8 KB. Hide some terms, or split the Stage.</source>
        <translation>Die Abfrage für „%1“ braucht bis zu %2 Bytes, OPENQUERY fasst aber 8 KB. Blenden Sie Terme aus oder teilen Sie die Stage.</translation>
    </message>
    <message>
        <source>Collation</source>
        <translation>Sortierfolge</translation>
    </message>
    <message>
        <source>The collation whose code page the files have. SQL Server on Linux needs it.</source>
        <translation>Die Sortierfolge, deren Codepage die Dateien haben. SQL Server unter Linux braucht sie.</translation>
    </message>
    <message>
        <source>Batch Size</source>
        <translation>Batchgröße</translation>
    </message>
    <message>
        <source>How many rows BULK INSERT takes at a time. Unset, it takes the whole file.</source>
        <translation>Wie viele Zeilen BULK INSERT auf einmal nimmt. Ohne Angabe die ganze Datei.</translation>
    </message>
    <message>
        <source>The folder on the server to which you copy the format files.</source>
        <translation>Der Ordner auf dem Server, in den Sie die Formatdateien kopieren.</translation>
    </message>
    <message>
        <source>The name of its linked server.</source>
        <translation>Der Name seines Verbindungsservers.</translation>
    </message>
    <message>
        <source>Its fixed-length terms take %1 bytes, but a row holds %2. Hide some terms, or split the Stage.</source>
        <translation>Ihre Terme fester Länge brauchen %1 Bytes, eine Zeile fasst aber %2. Blenden Sie Terme aus oder teilen Sie die Stage.</translation>
    </message>
    <message>
        <source>keeps the moment in UTC, without its offset</source>
        <translation>behält den Zeitpunkt in UTC, ohne seinen Versatz</translation>
    </message>
    <message>
        <source>keeps the moment in UTC, without its offset, and %1</source>
        <translation>behält den Zeitpunkt in UTC, ohne seinen Versatz, und %1</translation>
    </message>
    <message>
        <source>The model is in line with the source system.</source>
        <translation>Das Modell stimmt mit dem Quellsystem überein.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Quellen</translation>
    </message>
    <message>
        <source>Stages</source>
        <translation>Stages</translation>
    </message>
    <message>
        <source>Readers</source>
        <translation>Reader</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Nothing was deployed, because the model has errors.</source>
        <translation>Es wurde nichts bereitgestellt, weil das Modell Fehler hat.</translation>
    </message>
    <message>
        <source>No row was added: there is no window to repeat, or the next load reads it anyway.</source>
        <translation>Es wurde keine Zeile hinzugefügt: Es gibt kein Fenster zum Wiederholen, oder der nächste Ladelauf liest es ohnehin.</translation>
    </message>
    <message>
        <source>The next load reads every row.</source>
        <translation>Der nächste Ladelauf liest jede Zeile.</translation>
    </message>
    <message>
        <source>No code to show</source>
        <translation>Kein Code anzuzeigen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Generated code</source>
        <translation>Erzeugter Code</translation>
    </message>
    <message>
        <source>Generated object</source>
        <translation>Erzeugtes Objekt</translation>
    </message>
    <message>
        <source>Shows the code for another platform. The project stays as it is.</source>
        <translation>Zeigt den Code für eine andere Plattform. Das Projekt bleibt, wie es ist.</translation>
    </message>
    <message>
        <source>Previous Match</source>
        <translation>Vorheriger Treffer</translation>
    </message>
    <message>
        <source>Next Match</source>
        <translation>Nächster Treffer</translation>
    </message>
    <message>
        <source>Copy the Code</source>
        <translation>Code kopieren</translation>
    </message>
    <message>
        <source>Copied the code of %1.</source>
        <translation>Der Code von %1 wurde kopiert.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not in this code.</source>
        <translation>„%1“ kommt in diesem Code nicht vor.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Find in the Code</source>
        <translation>Im Code suchen</translation>
    </message>
    <message>
        <source>Accept Suggested Filters</source>
        <translation>Filtervorschläge übernehmen</translation>
    </message>
    <message>
        <source>There is no filter to suggest.</source>
        <translation>Es gibt keinen Filtervorschlag.</translation>
    </message>
    <message>
        <source>These Stages are incremental already, or Virtual, or have no term that evidently tells when a row changed.</source>
        <translation>Diese Stages sind schon inkrementell, virtuell oder haben keinen Term, der erkennbar angibt, wann sich eine Zeile geändert hat.</translation>
    </message>
    <message>
        <source>Make Incremental</source>
        <translation>Inkrementell machen</translation>
    </message>
    <message>
        <source>Each ticked Stage will load only new and changed rows. An incremental load does not see deletions.</source>
        <translation>Jede angehakte Stage lädt dann nur neue und geänderte Zeilen. Inkrementelles Laden bemerkt keine Löschungen.</translation>
    </message>
    <message>
        <source>Map BG_SourceSystem</source>
        <translation>BG_SourceSystem zuordnen</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Zuordnen</translation>
    </message>
    <message>
        <source>Every Stage of the source system writes this text into BG_SourceSystem. Without a text, the term stays NULL.</source>
        <translation>Jede Stage des Quellsystems schreibt diesen Text in BG_SourceSystem. Ohne Text bleibt der Term NULL.</translation>
    </message>
    <message>
        <source>Source System</source>
        <translation>Quellsystem</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n Stage(s).</source>
        <translation>
            <numerusform>%n Stage geändert.</numerusform>
            <numerusform>%n Stages geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave Out Columns</source>
        <translation>Spalten weglassen</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Weglassen</translation>
    </message>
    <message numerus="yes">
        <source>Takes the terms that read matching source columns out of %n Stage(s).</source>
        <translation>
            <numerusform>Nimmt die Terme, die passende Quellspalten lesen, aus %n Stage.</numerusform>
            <numerusform>Nimmt die Terme, die passende Quellspalten lesen, aus %n Stages.</numerusform>
        </translation>
    </message>
    <message>
        <source>For example: rowguid, *_password</source>
        <translation>Zum Beispiel: rowguid, *_password</translation>
    </message>
    <message>
        <source>Also keep such columns out of future Stages</source>
        <translation>Solche Spalten auch in künftigen Stages weglassen</translation>
    </message>
    <message>
        <source>Patterns</source>
        <translation>Muster</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Terme</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s) will be left out.</source>
        <translation>
            <numerusform>%n Term wird weggelassen.</numerusform>
            <numerusform>%n Terme werden weggelassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Accept Suggested Filters…</source>
        <translation>Filtervorschläge übernehmen…</translation>
    </message>
    <message>
        <source>Map BG_SourceSystem…</source>
        <translation>BG_SourceSystem zuordnen…</translation>
    </message>
    <message>
        <source>Leave Out Columns…</source>
        <translation>Spalten weglassen…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Nothing was duplicated.</source>
        <translation>Es wurde nichts dupliziert.</translation>
    </message>
    <message>
        <source>Sources that are deleted too: %1</source>
        <translation>Quellen, die mitgelöscht werden: %1</translation>
    </message>
    <message>
        <source>Readers that lose an input: %1</source>
        <translation>Reader, die einen Eingang verlieren: %1</translation>
    </message>
    <message>
        <source>Views that change: %1</source>
        <translation>Ansichten, die sich ändern: %1</translation>
    </message>
    <message>
        <source>Nothing else in the project is affected.</source>
        <translation>Sonst ist nichts im Projekt betroffen.</translation>
    </message>
    <message>
        <source>Delete &apos;%1&apos;?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n object(s)?</source>
        <translation>
            <numerusform>%n Objekt löschen?</numerusform>
            <numerusform>%n Objekte löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Nothing was deleted.</source>
        <translation>Es wurde nichts gelöscht.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Go to Anything</source>
        <translation>Gehe zu</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Go to Anything…</source>
        <translation>Gehe zu…</translation>
    </message>
    <message numerus="yes">
        <source>Added %n Source(s).</source>
        <translation>
            <numerusform>%n Quelle hinzugefügt.</numerusform>
            <numerusform>%n Quellen hinzugefügt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discover…</source>
        <translation>Einlesen…</translation>
    </message>
    <message>
        <source>Discover Again…</source>
        <translation>Erneut einlesen…</translation>
    </message>
    <message>
        <source>These files cannot be one source system.</source>
        <translation>Diese Dateien können nicht ein Quellsystem sein.</translation>
    </message>
    <message>
        <source>Drop scripts, or data files, or one SQLite database.</source>
        <translation>Legen Sie Skripte, Datendateien oder eine SQLite-Datenbank ab.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Discover %1 Again</source>
        <translation>%1 erneut einlesen</translation>
    </message>
    <message>
        <source>Discovery</source>
        <translation>Quellen einlesen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Where is the source system?</source>
        <translation>Wo liegt das Quellsystem?</translation>
    </message>
    <message>
        <source>A Discovery reads its structure and changes nothing there.</source>
        <translation>Beim Einlesen wird nur seine Struktur gelesen und dort nichts geändert.</translation>
    </message>
    <message>
        <source>Check how the files are read</source>
        <translation>Prüfen, wie die Dateien gelesen werden</translation>
    </message>
    <message>
        <source>These are guesses from the first rows. Change any of them, or click a type.</source>
        <translation>Das sind Vermutungen aus den ersten Zeilen. Ändern Sie sie nach Bedarf oder klicken Sie auf einen Typ.</translation>
    </message>
    <message>
        <source>Choose the objects</source>
        <translation>Objekte wählen</translation>
    </message>
    <message>
        <source>Your ticks and patterns are remembered for the next Discovery.</source>
        <translation>Ihre Haken und Muster bleiben für das nächste Einlesen erhalten.</translation>
    </message>
    <message>
        <source>Review the changes</source>
        <translation>Änderungen prüfen</translation>
    </message>
    <message>
        <source>Ticked changes go into the model. What has vanished is only flagged, unless you have it deleted.</source>
        <translation>Angehakte Änderungen gehen ins Modell. Verschwundenes wird nur markiert, außer Sie lassen es löschen.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Fertigstellen</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Wird verglichen</translation>
    </message>
    <message>
        <source>Reading the source system</source>
        <translation>Das Quellsystem wird gelesen</translation>
    </message>
    <message>
        <source>Discover %1</source>
        <translation>%1 einlesen</translation>
    </message>
    <message>
        <source>Delete from the model</source>
        <translation>Aus dem Modell löschen</translation>
    </message>
    <message>
        <source>Renamed from %1</source>
        <translation>Umbenannt von %1</translation>
    </message>
    <message>
        <source>Objects: %1 added, %2 removed, %3 changed.</source>
        <translation>Objekte: %1 neu, %2 entfernt, %3 geändert.</translation>
    </message>
    <message>
        <source>Columns: %1 added, %2 removed, %3 changed.</source>
        <translation>Spalten: %1 neu, %2 entfernt, %3 geändert.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>In the Model</source>
        <translation>Im Modell</translation>
    </message>
    <message>
        <source>In the Source System</source>
        <translation>Im Quellsystem</translation>
    </message>
    <message>
        <source>Touches</source>
        <translation>Betrifft</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>Stages: %1.</source>
        <translation>Stages: %1.</translation>
    </message>
    <message>
        <source>Readers: %1.</source>
        <translation>Reader: %1.</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tabulator</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Kopfzeile</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Detect Again</source>
        <translation>Neu erkennen</translation>
    </message>
    <message>
        <source>Forgets what you have set for this file.</source>
        <translation>Verwirft Ihre Einstellungen für diese Datei.</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objekt</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Found %1 with %2.</source>
        <translation>Gefunden: %1 mit %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n object(s)</source>
        <translation>
            <numerusform>%n Objekt</numerusform>
            <numerusform>%n Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation>Nichts wurde übersprungen.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n item(s), listed below.</source>
        <translation>
            <numerusform>%n Eintrag übersprungen, siehe unten.</numerusform>
            <numerusform>%n Einträge übersprungen, siehe unten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The dialect is %1.</source>
        <translation>Der Dialekt ist %1.</translation>
    </message>
    <message>
        <source>The script shows no dialect; go back to choose one.</source>
        <translation>Das Skript verrät keinen Dialekt; gehen Sie zurück, um einen zu wählen.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Primary Key</source>
        <translation>Primärschlüssel</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Übersprungen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Also create Stages</source>
        <translation>Auch Stages erstellen</translation>
    </message>
    <message>
        <source>Also create Stages for new objects</source>
        <translation>Auch Stages für neue Objekte erstellen</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objekte</translation>
    </message>
    <message>
        <source>All, or such as sales.*</source>
        <translation>Alle, oder etwa sales.*</translation>
    </message>
    <message>
        <source>Such as tmp_*, *_old</source>
        <translation>Etwa tmp_*, *_old</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>Einschließen</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>Ausschließen</translation>
    </message>
    <message>
        <source>How the warehouse&apos;s platform reaches these Sources.</source>
        <translation>Wie die Plattform des Warehouse diese Quellen erreicht.</translation>
    </message>
    <message>
        <source>Access</source>
        <translation>Zugriff</translation>
    </message>
    <message>
        <source>Skipped (%1)</source>
        <translation>Übersprungen (%1)</translation>
    </message>
    <message>
        <source>Notes (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>%1 of %2 selected</source>
        <translation>%1 von %2 ausgewählt</translation>
    </message>
    <message>
        <source>DDL script</source>
        <translation>DDL-Skript</translation>
    </message>
    <message>
        <source>CREATE TABLE statements</source>
        <translation>CREATE-TABLE-Anweisungen</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>A database file</source>
        <translation>Eine Datenbankdatei</translation>
    </message>
    <message>
        <source>Choose a SQLite database. It is only read.</source>
        <translation>Wählen Sie eine SQLite-Datenbank. Sie wird nur gelesen.</translation>
    </message>
    <message>
        <source>SQLite databases</source>
        <translation>SQLite-Datenbanken</translation>
    </message>
    <message>
        <source>Data files</source>
        <translation>Datendateien</translation>
    </message>
    <message>
        <source>Each file becomes a Source. So does each folder of files with one layout.</source>
        <translation>Jede Datei wird eine Quelle, ebenso jeder Ordner mit gleich aufgebauten Dateien.</translation>
    </message>
    <message>
        <source>A direct connection</source>
        <translation>Eine direkte Verbindung</translation>
    </message>
    <message>
        <source>SQL Server, Oracle and others</source>
        <translation>SQL Server, Oracle und andere</translation>
    </message>
    <message>
        <source>Add More…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Add Folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Files to read</source>
        <translation>Zu lesende Dateien</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Dialect</source>
        <translation>Dialekt</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Tick All</source>
        <translation>Alle anhaken</translation>
    </message>
    <message>
        <source>Untick All</source>
        <translation>Keine anhaken</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorer</translation>
    </message>
    <message>
        <source>Filter the Explorer</source>
        <translation>Explorer filtern</translation>
    </message>
    <message>
        <source>Source Systems</source>
        <translation>Quellsysteme</translation>
    </message>
    <message>
        <source>The folder of a project to open.</source>
        <translation>Der Ordner eines zu öffnenden Projekts.</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>The project is checked after every edit.</source>
        <translation>Das Projekt wird nach jeder Änderung geprüft.</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>Warnungen anzeigen</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>Probleme (%1)</translation>
    </message>
    <message>
        <source>%1 does not offer this access.</source>
        <translation>%1 bietet diesen Zugriff nicht an.</translation>
    </message>
    <message>
        <source>The last Discovery did not find it.</source>
        <translation>Beim letzten Einlesen nicht gefunden.</translation>
    </message>
    <message>
        <source>Platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Platform of this Environment</source>
        <translation>Plattform dieser Umgebung</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Project Settings…</source>
        <translation>Projekteinstellungen…</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>Datenbank</translation>
    </message>
    <message>
        <source>Columns That Never Join a Stage</source>
        <translation>Stets weggelassene Spalten</translation>
    </message>
    <message>
        <source>Discovered From</source>
        <translation>Eingelesen aus</translation>
    </message>
    <message>
        <source>Create Stages…</source>
        <translation>Stages erstellen…</translation>
    </message>
    <message>
        <source>Create Stage…</source>
        <translation>Stage erstellen…</translation>
    </message>
    <message>
        <source>Schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>Liest</translation>
    </message>
    <message>
        <source>all terms</source>
        <translation>alle Terme</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Zeigt</translation>
    </message>
    <message>
        <source>Every object of the project</source>
        <translation>Jedes Objekt des Projekts</translation>
    </message>
    <message numerus="yes">
        <source>All but %n object(s)</source>
        <translation>
            <numerusform>Alle außer %n Objekt</numerusform>
            <numerusform>Alle außer %n Objekten</numerusform>
        </translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Several values</source>
        <translation>Mehrere Werte</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Not mapped: load all rows</source>
        <translation>Keiner: alle Zeilen laden</translation>
    </message>
    <message>
        <source>With a filter, each load reads only the rows whose value is above that of the last load. It sees no deletions.</source>
        <translation>Mit einem Filter liest jeder Ladelauf nur die Zeilen, deren Wert über dem des letzten liegt. Löschungen bemerkt er nicht.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>Vorschlag: %1</translation>
    </message>
    <message numerus="yes">
        <source>A filter is evident for %n Stage(s).</source>
        <translation>
            <numerusform>Für %n Stage liegt ein Filter nahe.</numerusform>
            <numerusform>Für %n Stages liegt ein Filter nahe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not mapped: NULL</source>
        <translation>Nicht zugeordnet: NULL</translation>
    </message>
    <message>
        <source>Business Key</source>
        <translation>Geschäftsschlüssel</translation>
    </message>
    <message>
        <source>Incremental Load</source>
        <translation>Inkrementelles Laden</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>These hold for all projects. Generated code is always English.</source>
        <translation>Diese gelten für alle Projekte. Erzeugter Code ist immer englisch.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>New Project</source>
        <translation>Neues Projekt</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>A project is a folder of small text files, made to be kept in Git. Platform and architecture can be changed at any time.</source>
        <translation>Ein Projekt ist ein Ordner mit kleinen Textdateien, gemacht für Git. Plattform und Architektur lassen sich jederzeit ändern.</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Speicherort</translation>
    </message>
    <message>
        <source>Choose a location for the project.</source>
        <translation>Wählen Sie einen Speicherort für das Projekt.</translation>
    </message>
    <message>
        <source>Recent Projects</source>
        <translation>Zuletzt geöffnete Projekte</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>New Project…</source>
        <translation>Neues Projekt…</translation>
    </message>
    <message>
        <source>Choose a platform, then discover your sources.</source>
        <translation>Plattform wählen, dann Quellen einlesen.</translation>
    </message>
    <message>
        <source>Open Project…</source>
        <translation>Projekt öffnen…</translation>
    </message>
    <message>
        <source>Go on with a project folder on this machine.</source>
        <translation>Mit einem Projektordner auf diesem Rechner fortfahren.</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>The projects that you open will be listed here.</source>
        <translation>Hier erscheinen die Projekte, die Sie öffnen.</translation>
    </message>
    <message>
        <source>Connected to %1 %2.</source>
        <translation>Verbunden mit %1 %2.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Host</translation>
    </message>
    <message>
        <source>Name, address or socket folder</source>
        <translation>Name, Adresse oder Socket-Ordner</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>Port</translation>
    </message>
    <message>
        <source>Connection string</source>
        <translation>Verbindungszeichenfolge</translation>
    </message>
    <message>
        <source>DSN=name, or choose a driver</source>
        <translation>DSN=Name, oder einen Treiber wählen</translation>
    </message>
    <message>
        <source>Password</source>
        <translation>Passwort</translation>
    </message>
    <message>
        <source>Never stored in the project</source>
        <translation>Wird nie im Projekt gespeichert</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Such as sslmode=require, or a whole URI</source>
        <translation>Etwa sslmode=require, oder ein ganzer URI</translation>
    </message>
    <message>
        <source>Test Connection</source>
        <translation>Verbindung testen</translation>
    </message>
    <message>
        <source>No ODBC driver is installed</source>
        <translation>Kein ODBC-Treiber ist installiert</translation>
    </message>
    <message>
        <source>Start from an installed driver</source>
        <translation>Mit einem installierten Treiber beginnen</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>Treiber</translation>
    </message>
    <message>
        <source>Say where the database is.</source>
        <translation>Geben Sie an, wo die Datenbank liegt.</translation>
    </message>
    <message>
        <source>Connecting</source>
        <translation>Verbindung wird aufgebaut</translation>
    </message>
    <message>
        <source>Reader</source>
        <translation>Reader</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message numerus="yes">
        <source>%n source system(s)</source>
        <translation>
            <numerusform>%n Quellsystem</numerusform>
            <numerusform>%n Quellsysteme</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Source(s)</source>
        <translation>
            <numerusform>%n Quelle</numerusform>
            <numerusform>%n Quellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n Reader(s)</source>
        <translation>
            <numerusform>%n Reader</numerusform>
            <numerusform>%n Reader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n View(s)</source>
        <translation>
            <numerusform>%n Ansicht</numerusform>
            <numerusform>%n Ansichten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Linked server (OPENQUERY)</source>
        <translation>Verbindungsserver (OPENQUERY)</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>Opening the project</source>
        <translation>Das Projekt wird geöffnet</translation>
    </message>
    <message>
        <source>The project could not be opened.</source>
        <translation>Das Projekt ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Close Project</source>
        <translation>Projekt schließen</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>About Stagewright</source>
        <translation>Über Stagewright</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Noch keine</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>Projekt öffnen</translation>
    </message>
    <message>
        <source>The sample could not be opened.</source>
        <translation>Das Beispiel ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>Da&amp;ten</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Automate</source>
        <translation>Automatisieren</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Open objects</source>
        <translation>Geöffnete Objekte</translation>
    </message>
    <message>
        <source>Start with a source system</source>
        <translation>Beginnen Sie mit einem Quellsystem</translation>
    </message>
    <message>
        <source>A Discovery reads its tables from a script, a database or data files. You can also drop a file on this window.</source>
        <translation>Seine Tabellen werden aus einem Skript, einer Datenbank oder Datendateien eingelesen. Sie können auch eine Datei auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>Nothing is open</source>
        <translation>Nichts ist geöffnet</translation>
    </message>
    <message>
        <source>Show the Graph</source>
        <translation>Graphen anzeigen</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Saving the project</source>
        <translation>Das Projekt wird gespeichert</translation>
    </message>
    <message>
        <source>The project could not be saved.</source>
        <translation>Das Projekt ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Saved in %1</source>
        <translation>Gespeichert in %1</translation>
    </message>
    <message>
        <source>Save the changes to &apos;%1&apos;?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Changes that you do not save are lost.</source>
        <translation>Nicht gespeicherte Änderungen gehen verloren.</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 ausblenden</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translation>Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>This source system was typed in, so there is nothing to discover it from.</source>
        <translation>Dieses Quellsystem wurde von Hand angelegt, es gibt also nichts einzulesen.</translation>
    </message>
    <message numerus="yes">
        <source>None of the %n object(s) that were found is selected.</source>
        <translation>
            <numerusform>Von %n gefundenem Objekt ist keines ausgewählt.</numerusform>
            <numerusform>Von %n gefundenen Objekten ist keines ausgewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The environment&apos;s platform, where it differs from the project&apos;s.</source>
        <translation>Die Plattform der Umgebung, falls sie von der des Projekts abweicht.</translation>
    </message>
    <message>
        <source>There is no variable &apos;%1&apos;. Use one of: %2.</source>
        <translation>Es gibt keine Variable „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>The export would replace this file, which it did not write. Move it, or export to another folder.</source>
        <translation>Der Export würde diese Datei ersetzen, die nicht von ihm stammt. Verschieben Sie sie oder exportieren Sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>A folder on this path is a link, and an export never writes through one.</source>
        <translation>Ein Ordner auf diesem Pfad ist eine Verknüpfung, und ein Export schreibt nie durch eine solche.</translation>
    </message>
    <message>
        <source>Cannot read the file: %1</source>
        <translation>Die Datei ist nicht lesbar: %1</translation>
    </message>
    <message>
        <source>Cannot tell which files the last export wrote (%1). Mend the manifest, or export to an empty folder.</source>
        <translation>Es ist unklar, welche Dateien der letzte Export geschrieben hat (%1). Korrigieren Sie das Manifest oder exportieren Sie in einen leeren Ordner.</translation>
    </message>
    <message>
        <source>The path &apos;%1&apos; leads out of the export&apos;s folder. Remove it from the manifest.</source>
        <translation>Der Pfad „%1“ führt aus dem Exportordner hinaus. Entfernen Sie ihn aus dem Manifest.</translation>
    </message>
    <message>
        <source>Cannot write: %1</source>
        <translation>Schreiben nicht möglich: %1</translation>
    </message>
    <message>
        <source>The model has errors, so nothing was exported.</source>
        <translation>Das Modell hat Fehler, daher wurde nichts exportiert.</translation>
    </message>
    <message>
        <source>There is no property &apos;%1&apos;. Use one of: %2.</source>
        <translation>Es gibt keine Eigenschaft „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Filialen</translation>
    </message>
    <message>
        <source>One table, one Stage and two loads: see how each load replaces the last.</source>
        <translation>Eine Tabelle, eine Stage und zwei Ladeläufe: So ersetzt jeder Ladelauf den letzten.</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>Shop</translation>
    </message>
    <message>
        <source>Incremental, deduplicated and virtual Stages, a join, and a Data Vault that reads them.</source>
        <translation>Inkrementelle, deduplizierte und virtuelle Stages, ein Join und ein Data Vault, der sie liest.</translation>
    </message>
    <message>
        <source>The PostgreSQL connection string cannot be read. Write it like &apos;host=localhost dbname=shop user=me&apos; or &apos;postgresql://me@localhost/shop&apos;.</source>
        <translation>Die PostgreSQL-Verbindungszeichenfolge ist nicht lesbar. Schreiben Sie sie wie „host=localhost dbname=shop user=me“ oder „postgresql://me@localhost/shop“.</translation>
    </message>
    <message>
        <source>The ODBC connection string cannot be read. Write it like &apos;Driver=FreeTDS;Server=localhost;Database=shop;UID=me&apos;, with {braces} around a value that holds a semicolon.</source>
        <translation>Die ODBC-Verbindungszeichenfolge ist nicht lesbar. Schreiben Sie sie wie „Driver=FreeTDS;Server=localhost;Database=shop;UID=me“ und setzen Sie einen Wert mit Semikolon in {geschweifte Klammern}.</translation>
    </message>
    <message>
        <source>The keychain did not take the password: %1</source>
        <translation>Der Schlüsselbund hat das Passwort nicht angenommen: %1</translation>
    </message>
    <message>
        <source>The password can be given in the variable %1.</source>
        <translation>Das Passwort lässt sich in der Variablen %1 angeben.</translation>
    </message>
    <message>
        <source>The ODBC driver failed without giving a reason.</source>
        <translation>Der ODBC-Treiber ist ohne Angabe eines Grundes fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The ODBC driver or data source was not found (%1). Installed drivers: %2.</source>
        <translation>Der ODBC-Treiber oder die Datenquelle wurde nicht gefunden (%1). Installierte Treiber: %2.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Cannot connect through ODBC: %1</source>
        <translation>Keine Verbindung über ODBC: %1</translation>
    </message>
    <message>
        <source>Cannot connect to PostgreSQL: %1</source>
        <translation>Keine Verbindung zu PostgreSQL: %1</translation>
    </message>
    <message>
        <source>The server does not answer.</source>
        <translation>Der Server antwortet nicht.</translation>
    </message>
    <message>
        <source>The file does not exist.</source>
        <translation>Die Datei existiert nicht.</translation>
    </message>
    <message>
        <source>It cannot be read as a SQLite database: %1.</source>
        <translation>Sie ist nicht als SQLite-Datenbank lesbar: %1.</translation>
    </message>
    <message>
        <source>Another program or load is writing to the database. Try again when it is done.</source>
        <translation>Ein anderes Programm oder ein Ladelauf schreibt gerade in die Datenbank. Versuchen Sie es danach erneut.</translation>
    </message>
    <message>
        <source>%1 has no increment table.</source>
        <translation>%1 hat keine Inkrementtabelle.</translation>
    </message>
    <message>
        <source>With Increment Management Type User there is no threshold. Add a range instead; one without bounds reads every row.</source>
        <translation>Mit der Inkrementverwaltung Benutzer gibt es keinen Schwellenwert. Legen Sie stattdessen einen Bereich an; einer ohne Grenzen liest jede Zeile.</translation>
    </message>
    <message>
        <source>Ranges need the Increment Management Type User.</source>
        <translation>Bereiche brauchen die Inkrementverwaltung Benutzer.</translation>
    </message>
    <message>
        <source>Give a value for each partition folder, as in %1.</source>
        <translation>Geben Sie für jeden Partitionsordner einen Wert an, wie in %1.</translation>
    </message>
    <message>
        <source>Say which set is meant: %1.</source>
        <translation>Geben Sie an, welches Set gemeint ist: %1.</translation>
    </message>
    <message>
        <source>The server is %1, but the environment &apos;%2&apos; is for %3. Choose another environment, or set its variable &apos;platform&apos;.</source>
        <translation>Der Server ist %1, die Umgebung „%2“ ist aber für %3. Wählen Sie eine andere Umgebung oder setzen Sie deren Variable „platform“.</translation>
    </message>
    <message>
        <source>The connection is to the database &apos;%1&apos;, but the variable %2 of the environment &apos;%3&apos; is &apos;%4&apos;. Change one of them.</source>
        <translation>Die Verbindung führt zur Datenbank „%1“, die Variable %2 der Umgebung „%3“ ist aber „%4“. Ändern Sie eines von beiden.</translation>
    </message>
    <message>
        <source>The column %1.%2 is dropped, with its values.</source>
        <translation>Die Spalte %1.%2 wird samt ihren Werten gelöscht.</translation>
    </message>
    <message>
        <source>%1 is not reached over a connection. Export the code, and deploy it as the export&apos;s README says.</source>
        <translation>%1 wird nicht über eine Verbindung erreicht. Exportieren Sie den Code und stellen Sie ihn bereit, wie es das README des Exports beschreibt.</translation>
    </message>
    <message>
        <source>%1: %2 rows read</source>
        <translation>%1: %2 Zeilen gelesen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no load timestamp. Write it like 2026-10-28T08:00:00Z.</source>
        <translation>„%1“ ist kein Ladezeitpunkt. Schreiben Sie ihn wie 2026-10-28T08:00:00Z.</translation>
    </message>
    <message>
        <source>The load log cannot be read; has the project been deployed? %1</source>
        <translation>Das Ladeprotokoll ist nicht lesbar; wurde das Projekt bereitgestellt? %1</translation>
    </message>
    <message>
        <source>The sandbox cannot be opened: %1</source>
        <translation>Die Sandbox lässt sich nicht öffnen: %1</translation>
    </message>
    <message>
        <source>An expression, filter or join is beyond SQLite, which the sandbox runs on: %1. Give it a variant for &apos;sqlite&apos;.</source>
        <translation>Ein Ausdruck, Filter oder Join überfordert SQLite, auf dem die Sandbox läuft: %1. Geben Sie ihm eine Variante für „sqlite“.</translation>
    </message>
    <message>
        <source>Sample row %1 of %2, term %3: %4</source>
        <translation>Beispielzeile %1 von %2, Term %3: %4</translation>
    </message>
    <message>
        <source>The Source is not in the project.</source>
        <translation>Die Quelle ist nicht im Projekt.</translation>
    </message>
    <message>
        <source>%1 will be added.</source>
        <translation>%1 wird hinzugefügt.</translation>
    </message>
    <message>
        <source>%1 will be changed.</source>
        <translation>%1 wird geändert.</translation>
    </message>
    <message>
        <source>%1 will be removed.</source>
        <translation>%1 wird entfernt.</translation>
    </message>
    <message>
        <source>Export Code…</source>
        <translation>Code exportieren…</translation>
    </message>
    <message>
        <source>Export the View&apos;s Code…</source>
        <translation>Code der Ansicht exportieren…</translation>
    </message>
    <message numerus="yes">
        <source>The model has %n error(s) that must be fixed before it can be exported.</source>
        <translation>
            <numerusform>Das Modell hat %n Fehler, der vor dem Export zu beheben ist.</numerusform>
            <numerusform>Das Modell hat %n Fehler, die vor dem Export zu beheben sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder is up to date.</source>
        <translation>Der Ordner ist aktuell.</translation>
    </message>
    <message>
        <source>Files to add: %1, to change: %2, to remove: %3, unchanged: %4.</source>
        <translation>Dateien neu: %1, zu ändern: %2, zu entfernen: %3, unverändert: %4.</translation>
    </message>
    <message numerus="yes">
        <source>The model has %n warning(s).</source>
        <translation>
            <numerusform>Das Modell hat %n Warnung.</numerusform>
            <numerusform>Das Modell hat %n Warnungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export to Folder</source>
        <translation>In Ordner exportieren</translation>
    </message>
    <message>
        <source>Export Code</source>
        <translation>Code exportieren</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Files that will change</source>
        <translation>Dateien, die sich ändern</translation>
    </message>
    <message>
        <source>Changes in the file</source>
        <translation>Änderungen in der Datei</translation>
    </message>
    <message>
        <source>Choose the folder to export to.</source>
        <translation>Wählen Sie den Ordner für den Export.</translation>
    </message>
    <message>
        <source>Comparing with the folder…</source>
        <translation>Wird mit dem Ordner verglichen…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message numerus="yes">
        <source>Exported to %1: %n file(s) changed.</source>
        <translation>
            <numerusform>Nach %1 exportiert: %n Datei geändert.</numerusform>
            <numerusform>Nach %1 exportiert: %n Dateien geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The project could not be reloaded.</source>
        <translation>Das Projekt ließ sich nicht neu laden.</translation>
    </message>
    <message>
        <source>These objects were changed both here and on disk. Which version is to stay?</source>
        <translation>Diese Objekte wurden hier und auf dem Datenträger geändert. Welche Fassung soll bleiben?</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Take from Disk</source>
        <translation>Vom Datenträger nehmen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message numerus="yes">
        <source>Another program has changed %n file(s) of this project: %1</source>
        <translation>
            <numerusform>Ein anderes Programm hat %n Datei dieses Projekts geändert: %1</numerusform>
            <numerusform>Ein anderes Programm hat %n Dateien dieses Projekts geändert: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Files of this project have changed on disk. Reload them, keeping your changes, and then save?</source>
        <translation>Dateien dieses Projekts wurden auf dem Datenträger geändert. Neu laden, Ihre Änderungen behalten und dann speichern?</translation>
    </message>
    <message>
        <source>Reload and Save</source>
        <translation>Neu laden und speichern</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Stagewright ended before your changes of %1 were saved.</source>
        <translation>Stagewright wurde beendet, bevor Ihre Änderungen vom %1 gespeichert waren.</translation>
    </message>
    <message>
        <source>The changes could not be restored.</source>
        <translation>Die Änderungen ließen sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Some objects had been changed since. They now have your unsaved version; Undo brings the other one back.</source>
        <translation>Einige Objekte wurden seither geändert. Sie haben jetzt Ihre ungespeicherte Fassung; Rückgängig holt die andere zurück.</translation>
    </message>
    <message>
        <source>Restore Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen wiederherstellen</translation>
    </message>
    <message>
        <source>Environments</source>
        <translation>Umgebungen</translation>
    </message>
    <message>
        <source>An environment says where the Stage layer and each source system lie. Double-click a value to change it; values that you have set are bold. Passwords never belong here.</source>
        <translation>Eine Umgebung gibt an, wo die Stage-Schicht und jedes Quellsystem liegen. Ein Doppelklick ändert einen Wert; von Ihnen gesetzte Werte sind fett. Passwörter gehören nie hierher.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Add Environment</source>
        <translation>Umgebung hinzufügen</translation>
    </message>
    <message>
        <source>Rename Environment</source>
        <translation>Umgebung umbenennen</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>Variable</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Use Default</source>
        <translation>Standard verwenden</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Changing the platform or the architecture loses nothing. The Problems panel lists what no longer fits.</source>
        <translation>Beim Wechsel der Plattform oder Architektur geht nichts verloren. Der Bereich Probleme zeigt, was nicht mehr passt.</translation>
    </message>
    <message>
        <source>Naming</source>
        <translation>Benennung</translation>
    </message>
    <message>
        <source>The names of generated objects; {name} stands for the Stage&apos;s name. An empty pattern is the default one.</source>
        <translation>Die Namen erzeugter Objekte; {name} steht für den Namen der Stage. Ein leeres Muster bedeutet den Standard.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Project Settings</source>
        <translation>Projekteinstellungen</translation>
    </message>
    <message>
        <source>Change Project Settings</source>
        <translation>Projekteinstellungen ändern</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Edit a template to override it in this project. The preview follows as you type.</source>
        <translation>Bearbeiten Sie eine Vorlage, um sie in diesem Projekt zu ersetzen. Die Vorschau folgt beim Tippen.</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>One that uses it</source>
        <translation>Eine, die sie verwendet</translation>
    </message>
    <message>
        <source>Checking the templates</source>
        <translation>Die Vorlagen werden geprüft</translation>
    </message>
    <message>
        <source>Stage in the preview</source>
        <translation>Stage in der Vorschau</translation>
    </message>
    <message>
        <source>This project&apos;s template</source>
        <translation>Vorlage dieses Projekts</translation>
    </message>
    <message>
        <source>Built-in template</source>
        <translation>Mitgelieferte Vorlage</translation>
    </message>
    <message>
        <source>There is no preview, because no generated file uses this template.</source>
        <translation>Es gibt keine Vorschau, weil keine erzeugte Datei diese Vorlage verwendet.</translation>
    </message>
    <message>
        <source>Restore Built-in</source>
        <translation>Original wiederherstellen</translation>
    </message>
    <message>
        <source>Type Overrides</source>
        <translation>Typersetzungen</translation>
    </message>
    <message>
        <source>Gives a native type another neutral type than the built-in one. It takes effect with the next Discovery of a source system.</source>
        <translation>Gibt einem nativen Typ einen anderen neutralen Typ als den vorgesehenen. Das wirkt beim nächsten Einlesen eines Quellsystems.</translation>
    </message>
    <message>
        <source>Every dialect</source>
        <translation>Jeder Dialekt</translation>
    </message>
    <message>
        <source>Add Type Override</source>
        <translation>Typersetzung hinzufügen</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Native Type</source>
        <translation>Nativer Typ</translation>
    </message>
    <message>
        <source>Neutral Type</source>
        <translation>Neutraler Typ</translation>
    </message>
    <message>
        <source>The record of the unsaved work is damaged.</source>
        <translation>Die Aufzeichnung der ungespeicherten Arbeit ist beschädigt.</translation>
    </message>
    <message>
        <source>Name a file to discover.</source>
        <translation>Geben Sie eine Datei zum Einlesen an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value for %2. Use one of: %3</source>
        <translation>„%1“ ist kein Wert für %2. Möglich sind: %3</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value for %2. Give one punctuation character.</source>
        <translation>„%1“ ist kein Wert für %2. Geben Sie ein einzelnes Satzzeichen an.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a line number.</source>
        <translation>„%1“ ist keine Zeilennummer.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a date format. Write one such as dd.MM.yyyy, M/d/yyyy or d MMM yyyy.</source>
        <translation>„%1“ ist kein Datumsformat. Schreiben Sie etwa dd.MM.yyyy, M/d/yyyy oder d MMM yyyy.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is nothing that can be set for a file.</source>
        <translation>„%1“ lässt sich für eine Datei nicht einstellen.</translation>
    </message>
    <message>
        <source>It does not lie in the same kind of name=value folders as the Source&apos;s other files.</source>
        <translation>Sie liegt nicht in derselben Art von Name=Wert-Ordnern wie die anderen Dateien der Quelle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of the type %2. Correct the file, or discover it again.</source>
        <translation>„%1“ ist kein Wert des Typs %2. Korrigieren Sie die Datei oder lesen Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Only the platform reads Parquet files. Type in sample rows to try the Stage here.</source>
        <translation>Parquet-Dateien liest nur die Plattform. Geben Sie Beispielzeilen ein, um die Stage hier auszuprobieren.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) do not match %1, and are not read.</source>
        <translation>
            <numerusform>%n Datei passt nicht zu %1 und wird nicht gelesen.</numerusform>
            <numerusform>%n Dateien passen nicht zu %1 und werden nicht gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The folder holds no file with data that matches %1.</source>
        <translation>Der Ordner enthält keine Datei mit Daten, die zu %1 passt.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Its encoding is %1, but that of %2 is %3. The files of a Source must have one encoding.</source>
        <translation>Ihre Kodierung ist %1, die von %2 aber %3. Die Dateien einer Quelle brauchen dieselbe Kodierung.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a value of the type %2, so loading will fail.</source>
        <translation>„%1“ ist kein Wert des Typs %2, das Laden wird also fehlschlagen.</translation>
    </message>
    <message>
        <source>There is no table in this file.</source>
        <translation>Diese Datei enthält keine Tabelle.</translation>
    </message>
    <message>
        <source>The delimiter is ambiguous: both &apos;%1&apos; and &apos;%2&apos; give an even table. Set the delimiter.</source>
        <translation>Das Trennzeichen ist mehrdeutig: „%1“ und „%2“ ergeben beide eine gleichmäßige Tabelle. Legen Sie es fest.</translation>
    </message>
    <message>
        <source>This line is taken for a title, and not read: %1</source>
        <translation>Diese Zeile gilt als Titel und wird nicht gelesen: %1</translation>
    </message>
    <message>
        <source>The first row holds numbers or dates, so it is read as data and not as a header.</source>
        <translation>Die erste Zeile enthält Zahlen oder Datumswerte und wird daher als Daten gelesen, nicht als Kopfzeile.</translation>
    </message>
    <message numerus="yes">
        <source>%n more row(s) cannot be read.</source>
        <translation>
            <numerusform>%n weitere Zeile ist nicht lesbar.</numerusform>
            <numerusform>%n weitere Zeilen sind nicht lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>It lies in other name=value folders than %1.</source>
        <translation>Sie liegt in anderen Name=Wert-Ordnern als %1.</translation>
    </message>
    <message>
        <source>There is no header above the first data row.</source>
        <translation>Über der ersten Datenzeile steht keine Kopfzeile.</translation>
    </message>
    <message>
        <source>Its header differs from that of %1. A folder is one Source, so name files with other columns one by one, or set a pattern.</source>
        <translation>Ihre Kopfzeile weicht von der in %1 ab. Ein Ordner ist eine Quelle; geben Sie Dateien mit anderen Spalten einzeln an oder legen Sie ein Muster fest.</translation>
    </message>
    <message>
        <source>A key without a name cannot become a column.</source>
        <translation>Ein Schlüssel ohne Namen kann keine Spalte werden.</translation>
    </message>
    <message>
        <source>The delimiter and the quote must be two different ASCII characters.</source>
        <translation>Trennzeichen und Anführungszeichen müssen zwei verschiedene ASCII-Zeichen sein.</translation>
    </message>
    <message numerus="yes">
        <source>This row has %n field(s) instead of %1.</source>
        <translation>
            <numerusform>Diese Zeile hat %n Feld statt %1.</numerusform>
            <numerusform>Diese Zeile hat %n Felder statt %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This line is not one whole JSON object.</source>
        <translation>Diese Zeile ist kein vollständiges JSON-Objekt.</translation>
    </message>
    <message>
        <source>A quote in this row is never closed.</source>
        <translation>Ein Anführungszeichen in dieser Zeile wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This is a SQLite database, not a text file.</source>
        <translation>Das ist eine SQLite-Datenbank, keine Textdatei.</translation>
    </message>
    <message>
        <source>It stays text: &apos;%1&apos; has no year of four digits, so its date cannot be told.</source>
        <translation>Sie bleibt Text: „%1“ hat keine vierstellige Jahreszahl, das Datum ist also unklar.</translation>
    </message>
    <message>
        <source>It stays text, because &apos;%1&apos; is not a number or date like the rest.</source>
        <translation>Sie bleibt Text, weil „%1“ keine Zahl und kein Datum wie die übrigen Werte ist.</translation>
    </message>
    <message>
        <source>It stays text, because not all of its values are spelled like &apos;%1&apos;.</source>
        <translation>Sie bleibt Text, weil nicht alle Werte wie „%1“ geschrieben sind.</translation>
    </message>
    <message>
        <source>It stays text: &apos;%1&apos; is ambiguous, as the mark may set off decimals or thousands. Set the decimal mark to make it a number.</source>
        <translation>Sie bleibt Text: „%1“ ist mehrdeutig, da das Zeichen Dezimalstellen oder Tausender abtrennen kann. Legen Sie das Dezimalzeichen fest, um eine Zahl zu erhalten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is read with a decimal point. Set the decimal mark if the point sets off thousands.</source>
        <translation>„%1“ wird mit Dezimalpunkt gelesen. Legen Sie das Dezimalzeichen fest, falls der Punkt Tausender abtrennt.</translation>
    </message>
    <message>
        <source>It stays text, because &apos;%1&apos; has other marks than the numbers of this file.</source>
        <translation>Sie bleibt Text, weil „%1“ andere Zeichen hat als die Zahlen dieser Datei.</translation>
    </message>
    <message>
        <source>It stays text, because some dates such as &apos;%1&apos; have the day first and others the month.</source>
        <translation>Sie bleibt Text, weil manche Datumswerte wie „%1“ mit dem Tag beginnen und andere mit dem Monat.</translation>
    </message>
    <message>
        <source>It stays text: &apos;%1&apos; is ambiguous, as either day or month may come first. Set the date format to make it a date.</source>
        <translation>Sie bleibt Text: „%1“ ist mehrdeutig, da Tag oder Monat vorn stehen kann. Legen Sie das Datumsformat fest, um ein Datum zu erhalten.</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Fill Down</source>
        <translation>Nach unten ausfüllen</translation>
    </message>
    <message>
        <source>Dependency graph</source>
        <translation>Abhängigkeitsgraph</translation>
    </message>
    <message>
        <source>Incremental</source>
        <translation>Inkrementell</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s)</source>
        <translation>
            <numerusform>%n Term</numerusform>
            <numerusform>%n Terme</numerusform>
        </translation>
    </message>
    <message>
        <source>(join)</source>
        <translation>(Join)</translation>
    </message>
    <message>
        <source>(filter)</source>
        <translation>(Filter)</translation>
    </message>
    <message>
        <source>%1 (join)</source>
        <translation>%1 (Join)</translation>
    </message>
    <message>
        <source>%1 (filter)</source>
        <translation>%1 (Filter)</translation>
    </message>
    <message>
        <source>(rows)</source>
        <translation>(Zeilen)</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>The file&apos;s name must end in .svg, .png or .pdf.</source>
        <translation>Der Dateiname muss auf .svg, .png oder .pdf enden.</translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation>Übersichtskarte</translation>
    </message>
    <message>
        <source>Tick All Shown</source>
        <translation>Angezeigte anhaken</translation>
    </message>
    <message>
        <source>Untick All Shown</source>
        <translation>Angezeigte abwählen</translation>
    </message>
    <message>
        <source>The cards could not be moved.</source>
        <translation>Die Karten ließen sich nicht verschieben.</translation>
    </message>
    <message numerus="yes">
        <source>Move %n Card(s)</source>
        <translation>
            <numerusform>%n Karte verschieben</numerusform>
            <numerusform>%n Karten verschieben</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide the generated objects</source>
        <translation>Erzeugte Objekte ausblenden</translation>
    </message>
    <message>
        <source>Show the generated objects</source>
        <translation>Erzeugte Objekte einblenden</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message numerus="yes">
        <source>Name of the View of %n selected object(s):</source>
        <translation>
            <numerusform>Name der Ansicht mit %n ausgewähltem Objekt:</numerusform>
            <numerusform>Name der Ansicht mit %n ausgewählten Objekten:</numerusform>
        </translation>
    </message>
    <message>
        <source>New View</source>
        <translation>Neue Ansicht</translation>
    </message>
    <message>
        <source>Add to View</source>
        <translation>Zur Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Add Upstream to View</source>
        <translation>Vorgänger zur Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Add Downstream to View</source>
        <translation>Nachfolger zur Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Remove from View</source>
        <translation>Aus der Ansicht entfernen</translation>
    </message>
    <message>
        <source>Objects in &apos;%1&apos;</source>
        <translation>Objekte in „%1“</translation>
    </message>
    <message>
        <source>Choose Objects</source>
        <translation>Objekte wählen</translation>
    </message>
    <message>
        <source>Arrange Automatically</source>
        <translation>Automatisch anordnen</translation>
    </message>
    <message>
        <source>Export as Picture</source>
        <translation>Als Bild exportieren</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG-Zeichnung (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG-Bild (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF-Dokument (*.pdf)</translation>
    </message>
    <message>
        <source>The picture could not be saved.</source>
        <translation>Das Bild ließ sich nicht speichern.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The View could not be changed.</source>
        <translation>Die Ansicht ließ sich nicht ändern.</translation>
    </message>
    <message>
        <source>New View…</source>
        <translation>Neue Ansicht…</translation>
    </message>
    <message>
        <source>Add to View…</source>
        <translation>Zur Ansicht hinzufügen…</translation>
    </message>
    <message>
        <source>Choose Objects…</source>
        <translation>Objekte wählen…</translation>
    </message>
    <message>
        <source>Export as Picture…</source>
        <translation>Als Bild exportieren…</translation>
    </message>
    <message>
        <source>Term to trace</source>
        <translation>Zu verfolgender Term</translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation>Originalgröße</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Fit to Window</source>
        <translation>Ins Fenster einpassen</translation>
    </message>
    <message>
        <source>Search this View</source>
        <translation>Ansicht durchsuchen</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n gefunden</numerusform>
            <numerusform>%n gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>This View is empty</source>
        <translation>Diese Ansicht ist leer</translation>
    </message>
    <message>
        <source>Start with your Sources</source>
        <translation>Beginnen Sie mit Ihren Quellen</translation>
    </message>
    <message>
        <source>Discover a script, a database or files. Then choose Automate &gt; Create Stage on a Source.</source>
        <translation>Lesen Sie ein Skript, eine Datenbank oder Dateien ein. Wählen Sie dann auf einer Quelle Automatisieren &gt; Stage erstellen.</translation>
    </message>
    <message>
        <source>Discover Sources…</source>
        <translation>Quellen einlesen…</translation>
    </message>
    <message>
        <source>New Source…</source>
        <translation>Neue Quelle…</translation>
    </message>
    <message>
        <source>Trace a term</source>
        <translation>Term verfolgen</translation>
    </message>
    <message>
        <source>Hide or Show All Panels</source>
        <translation>Alle Bereiche aus- oder einblenden</translation>
    </message>
    <message>
        <source>Also add to a new View</source>
        <translation>Auch zu einer neuen Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>Name of the new View</source>
        <translation>Name der neuen Ansicht</translation>
    </message>
    <message>
        <source>Generated objects</source>
        <translation>Erzeugte Objekte</translation>
    </message>
    <message numerus="yes">
        <source>Properties of %n selected</source>
        <translation>
            <numerusform>Eigenschaften von %n ausgewählten</numerusform>
            <numerusform>Eigenschaften von %n ausgewählten</numerusform>
        </translation>
    </message>
    <message>
        <source>Source term</source>
        <translation>Quellterm</translation>
    </message>
    <message>
        <source>Source type</source>
        <translation>Quelltyp</translation>
    </message>
    <message>
        <source>Target term</source>
        <translation>Zielterm</translation>
    </message>
    <message>
        <source>Business key</source>
        <translation>Geschäftsschlüssel</translation>
    </message>
    <message>
        <source>left out</source>
        <translation>weggelassen</translation>
    </message>
    <message>
        <source>NULL, or a text such as %1</source>
        <translation>NULL, oder ein Text wie %1</translation>
    </message>
    <message>
        <source>NULL, or a text for all Stages, such as %1</source>
        <translation>NULL, oder ein Text für alle Stages wie %1</translation>
    </message>
    <message>
        <source>Not mapped: each load reads all rows</source>
        <translation>Keiner: Jeder Ladelauf liest alle Zeilen</translation>
    </message>
    <message>
        <source>%1 (suggested)</source>
        <translation>%1 (Vorschlag)</translation>
    </message>
    <message>
        <source>&apos;%1&apos; looks like the moment of a row&apos;s last change. With it, a load reads only new and changed rows.</source>
        <translation>„%1“ sieht nach dem Zeitpunkt der letzten Änderung einer Zeile aus. Damit liest ein Ladelauf nur neue und geänderte Zeilen.</translation>
    </message>
    <message>
        <source>To load incrementally, choose a term that rises whenever a row is added or changed.</source>
        <translation>Wählen Sie zum inkrementellen Laden einen Term, der bei jeder neuen oder geänderten Zeile steigt.</translation>
    </message>
    <message>
        <source>Use Suggestion</source>
        <translation>Vorschlag nutzen</translation>
    </message>
    <message numerus="yes">
        <source>Use %n Suggestion(s)</source>
        <translation>
            <numerusform>%n Vorschlag nutzen</numerusform>
            <numerusform>%n Vorschläge nutzen</numerusform>
        </translation>
    </message>
    <message>
        <source>Untick what you do not need. Double-click a name or a type to change it.</source>
        <translation>Wählen Sie ab, was Sie nicht brauchen. Ein Doppelklick ändert einen Namen oder Typ.</translation>
    </message>
    <message>
        <source>A View is a diagram of some of the project&apos;s objects.</source>
        <translation>Eine Ansicht ist ein Diagramm ausgewählter Objekte des Projekts.</translation>
    </message>
    <message>
        <source>The source system has no Sources.</source>
        <translation>Das Quellsystem hat keine Quellen.</translation>
    </message>
    <message>
        <source>Each of these Sources has a Stage already.</source>
        <translation>Jede dieser Quellen hat schon eine Stage.</translation>
    </message>
    <message>
        <source>Create Model Object</source>
        <translation>Modellobjekt erstellen</translation>
    </message>
    <message>
        <source>Map Terms</source>
        <translation>Terme zuordnen</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>&amp;Finish</source>
        <translation>&amp;Fertigstellen</translation>
    </message>
    <message>
        <source>Skipped, because they have a Stage: %1</source>
        <translation>Übersprungen, weil sie eine Stage haben: %1</translation>
    </message>
    <message>
        <source>Renamed: %1</source>
        <translation>Umbenannt: %1</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>It has no columns.</source>
        <translation>Es hat keine Spalten.</translation>
    </message>
    <message>
        <source>The catalog query failed, so the driver was asked instead: %1</source>
        <translation>Die Katalogabfrage schlug fehl, daher wurde der Treiber gefragt: %1</translation>
    </message>
    <message>
        <source>The database has no table or view that this user can see.</source>
        <translation>Die Datenbank hat keine Tabelle oder Sicht, die dieser Benutzer sehen kann.</translation>
    </message>
    <message>
        <source>The driver does not tell primary keys: %1</source>
        <translation>Der Treiber nennt keine Primärschlüssel: %1</translation>
    </message>
    <message>
        <source>One of its columns has no name.</source>
        <translation>Eine der Spalten hat keinen Namen.</translation>
    </message>
    <message>
        <source>It is declared as %1 but holds &apos;%2&apos;, so its type is %3.</source>
        <translation>Sie ist als %1 deklariert, enthält aber „%2“, daher ist ihr Typ %3.</translation>
    </message>
    <message>
        <source>The delimiter and the quote must be two different characters. Change them.</source>
        <translation>Trennzeichen und Anführungszeichen müssen zwei verschiedene Zeichen sein. Ändern Sie sie.</translation>
    </message>
    <message>
        <source>A template may hold # and ^ at most %1 times.</source>
        <translation>Eine Vorlage darf # und ^ höchstens %1-mal enthalten.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Source Rows</source>
        <translation>Quellzeilen</translation>
    </message>
    <message>
        <source>Increments</source>
        <translation>Inkremente</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Load in Sandbox</source>
        <translation>In die Sandbox laden</translation>
    </message>
    <message>
        <source>Load All in Sandbox</source>
        <translation>Alle in die Sandbox laden</translation>
    </message>
    <message>
        <source>Play Sample Loads</source>
        <translation>Beispielläufe abspielen</translation>
    </message>
    <message>
        <source>Empty the Sandbox…</source>
        <translation>Sandbox leeren…</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>Load All</source>
        <translation>Alle laden</translation>
    </message>
    <message>
        <source>Sample Loads</source>
        <translation>Beispielläufe</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>The sample loads cannot be played.</source>
        <translation>Die Beispielläufe lassen sich nicht abspielen.</translation>
    </message>
    <message>
        <source>Empty the sandbox?</source>
        <translation>Sandbox leeren?</translation>
    </message>
    <message>
        <source>Its tables, thresholds and log are deleted. The model and its sample rows stay.</source>
        <translation>Ihre Tabellen, Schwellenwerte und ihr Protokoll werden gelöscht. Das Modell und seine Beispielzeilen bleiben.</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>The sandbox could not be emptied.</source>
        <translation>Die Sandbox ließ sich nicht leeren.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>The next load reads the last window that held rows again.</source>
        <translation>Der nächste Ladelauf liest das letzte Fenster mit Zeilen erneut.</translation>
    </message>
    <message>
        <source>The next load reads the rows whose filter value lies above this one.</source>
        <translation>Der nächste Ladelauf liest die Zeilen, deren Filterwert über diesem liegt.</translation>
    </message>
    <message>
        <source>A load reads the rows above the lower bound, up to and including the upper one. An empty bound is open.</source>
        <translation>Ein Ladelauf liest die Zeilen über der unteren Grenze bis einschließlich der oberen. Eine leere Grenze ist offen.</translation>
    </message>
    <message>
        <source>Apply on Server</source>
        <translation>Auf dem Server anwenden</translation>
    </message>
    <message>
        <source>Apply in Sandbox</source>
        <translation>In der Sandbox anwenden</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Über</translation>
    </message>
    <message>
        <source>Up to</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>All sets</source>
        <translation>Alle Sets</translation>
    </message>
    <message>
        <source>Dataflow set</source>
        <translation>Datenfluss-Set</translation>
    </message>
    <message>
        <source>Copy the Statement</source>
        <translation>Anweisung kopieren</translation>
    </message>
    <message>
        <source>The statement for %1</source>
        <translation>Die Anweisung für %1</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Repeat Last Window</source>
        <translation>Letztes Fenster wiederholen</translation>
    </message>
    <message>
        <source>Replay From</source>
        <translation>Wiederholen ab</translation>
    </message>
    <message>
        <source>Add Range</source>
        <translation>Bereich hinzufügen</translation>
    </message>
    <message>
        <source>%1 is loaded in full. Map BG_IncrementalFilter to load it incrementally.</source>
        <translation>%1 wird vollständig geladen. Ordnen Sie BG_IncrementalFilter zu, um inkrementell zu laden.</translation>
    </message>
    <message>
        <source>The first load makes the increment table.</source>
        <translation>Der erste Ladelauf legt die Inkrementtabelle an.</translation>
    </message>
    <message>
        <source>A load takes each set&apos;s first pending range.</source>
        <translation>Ein Ladelauf nimmt den ersten offenen Bereich jedes Sets.</translation>
    </message>
    <message>
        <source>A set&apos;s last row holds its threshold.</source>
        <translation>Die letzte Zeile eines Sets enthält seinen Schwellenwert.</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Fertig.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s).</source>
        <translation>
            <numerusform>%Ln Zeile.</numerusform>
            <numerusform>%Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>Die ersten %1 von %2 Zeilen.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>SQL</source>
        <translation>SQL</translation>
    </message>
    <message>
        <source>SQL for the sandbox, in SQLite&apos;s dialect. Ctrl+Enter runs it.</source>
        <translation>SQL für die Sandbox, im Dialekt von SQLite. Strg+Eingabe führt es aus.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Since the load before: %1 new, %2 changed, %3 gone.</source>
        <translation>Seit dem Ladelauf davor: %1 neu, %2 geändert, %3 entfallen.</translation>
    </message>
    <message>
        <source>%1 has not been loaded into the sandbox yet.</source>
        <translation>%1 wurde noch nicht in die Sandbox geladen.</translation>
    </message>
    <message>
        <source>%1: the first %2 of %3 rows.</source>
        <translation>%1: die ersten %2 von %3 Zeilen.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln row(s).</source>
        <translation>
            <numerusform>%1: %Ln Zeile.</numerusform>
            <numerusform>%1: %Ln Zeilen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show changes</source>
        <translation>Änderungen zeigen</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>changed</source>
        <translation>geändert</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>entfallen</translation>
    </message>
    <message>
        <source>Before: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Loading on the server of the environment &apos;%1&apos;…</source>
        <translation>Wird auf dem Server der Umgebung „%1“ geladen…</translation>
    </message>
    <message>
        <source>Loading into the sandbox…</source>
        <translation>Wird in die Sandbox geladen…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation>Geladen</translation>
    </message>
    <message>
        <source>Nothing was loaded.</source>
        <translation>Es wurde nichts geladen.</translation>
    </message>
    <message>
        <source>Nothing here drops data.</source>
        <translation>Nichts hiervon löscht Daten.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) may drop data that the next layer has not read yet:</source>
        <translation>
            <numerusform>%Ln Änderung kann Daten löschen, die die nächste Schicht noch nicht gelesen hat:</numerusform>
            <numerusform>%Ln Änderungen können Daten löschen, die die nächste Schicht noch nicht gelesen hat:</numerusform>
        </translation>
    </message>
    <message>
        <source>Make these changes</source>
        <translation>Diese Änderungen vornehmen</translation>
    </message>
    <message>
        <source>What will run</source>
        <translation>Was ausgeführt wird</translation>
    </message>
    <message numerus="yes">
        <source>And %Ln more.</source>
        <translation>
            <numerusform>Und %Ln weitere.</numerusform>
            <numerusform>Und %Ln weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>Comparing with the Server</source>
        <translation>Vergleich mit dem Server</translation>
    </message>
    <message>
        <source>The deployment could not be prepared.</source>
        <translation>Die Bereitstellung ließ sich nicht vorbereiten.</translation>
    </message>
    <message>
        <source>Deploy to %1</source>
        <translation>Auf %1 bereitstellen</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>Bereitstellen</translation>
    </message>
    <message>
        <source>Deploying</source>
        <translation>Wird bereitgestellt</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Remember it in the keychain</source>
        <translation>Im Schlüsselbund merken</translation>
    </message>
    <message>
        <source>Deploy to Server</source>
        <translation>Auf Server bereitstellen</translation>
    </message>
    <message>
        <source>Review…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>The load group &apos;%1&apos;</source>
        <translation>Die Ladegruppe „%1“</translation>
    </message>
    <message>
        <source>Load on Server</source>
        <translation>Auf Server laden</translation>
    </message>
    <message>
        <source>Only those that the latest run left unfinished</source>
        <translation>Nur was der letzte Lauf nicht abgeschlossen hat</translation>
    </message>
    <message>
        <source>Deploy to Server…</source>
        <translation>Auf Server bereitstellen…</translation>
    </message>
    <message>
        <source>Load on Server…</source>
        <translation>Auf Server laden…</translation>
    </message>
    <message>
        <source>Connect through ODBC</source>
        <translation>Über ODBC verbinden</translation>
    </message>
    <message>
        <source>Say where the server is.</source>
        <translation>Geben Sie an, wo der Server liegt.</translation>
    </message>
    <message>
        <source>Show Rows</source>
        <translation>Zeilen anzeigen</translation>
    </message>
    <message>
        <source>Keep as Sample Rows</source>
        <translation>Als Beispielzeilen behalten</translation>
    </message>
    <message>
        <source>Add Row</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Remove Row</source>
        <translation>Zeile entfernen</translation>
    </message>
    <message>
        <source>Back to Origin</source>
        <translation>Zurück zum Ursprung</translation>
    </message>
    <message>
        <source>Discard Sample Rows</source>
        <translation>Beispielzeilen verwerfen</translation>
    </message>
    <message>
        <source>No rows yet. Add some to load.</source>
        <translation>Noch keine Zeilen. Fügen Sie zum Laden welche hinzu.</translation>
    </message>
    <message>
        <source>The sandbox reads the rows from where the Source was discovered.</source>
        <translation>Die Sandbox liest die Zeilen von dort, wo die Quelle eingelesen wurde.</translation>
    </message>
    <message>
        <source>Changing a row saves all as sample rows; the origin stays as it is.</source>
        <translation>Das Ändern einer Zeile speichert alle als Beispielzeilen; der Ursprung bleibt, wie er ist.</translation>
    </message>
    <message numerus="yes">
        <source>The origin&apos;s first %Ln row(s).</source>
        <translation>
            <numerusform>Die erste %Ln Zeile des Ursprungs.</numerusform>
            <numerusform>Die ersten %Ln Zeilen des Ursprungs.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change Sample Row</source>
        <translation>Beispielzeile ändern</translation>
    </message>
    <message>
        <source>Add Sample Row</source>
        <translation>Beispielzeile hinzufügen</translation>
    </message>
    <message>
        <source>Select the rows to remove.</source>
        <translation>Wählen Sie die zu entfernenden Zeilen.</translation>
    </message>
    <message>
        <source>Remove Sample Row</source>
        <translation>Beispielzeile entfernen</translation>
    </message>
    <message>
        <source>Expression for %1</source>
        <translation>Ausdruck für %1</translation>
    </message>
    <message>
        <source>Confirm the type of the expression&apos;s values. The threshold is stored in it, so it must lose no digit.</source>
        <translation>Bestätigen Sie den Typ der Werte des Ausdrucks. Der Schwellenwert wird darin gespeichert, er darf also keine Stelle verlieren.</translation>
    </message>
    <message>
        <source>Write SQL for one value. Ctrl+Space lists the source terms.</source>
        <translation>Schreiben Sie SQL für einen Wert. Strg+Leertaste zeigt die Quellterme.</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>None: NULL stays NULL</source>
        <translation>Keiner: NULL bleibt NULL</translation>
    </message>
    <message>
        <source>Default for NULL</source>
        <translation>Ersatzwert für NULL</translation>
    </message>
    <message>
        <source>Edit Expression</source>
        <translation>Ausdruck bearbeiten</translation>
    </message>
    <message>
        <source>Source terms</source>
        <translation>Quellterme</translation>
    </message>
    <message>
        <source>Target terms</source>
        <translation>Zielterme</translation>
    </message>
    <message>
        <source>Unmap</source>
        <translation>Zuordnung aufheben</translation>
    </message>
    <message>
        <source>not mapped</source>
        <translation>nicht zugeordnet</translation>
    </message>
    <message>
        <source>Map Term</source>
        <translation>Term zuordnen</translation>
    </message>
    <message>
        <source>Map All by Name</source>
        <translation>Nach Namen zuordnen</translation>
    </message>
    <message>
        <source>Add Missing Terms</source>
        <translation>Fehlende Terme ergänzen</translation>
    </message>
    <message>
        <source>Map the Selected Terms</source>
        <translation>Gewählte Terme zuordnen</translation>
    </message>
    <message>
        <source>Expression…</source>
        <translation>Ausdruck…</translation>
    </message>
    <message>
        <source>Unmapped only</source>
        <translation>Nur offene</translation>
    </message>
    <message>
        <source>New Source</source>
        <translation>Neue Quelle</translation>
    </message>
    <message>
        <source>Source %1</source>
        <translation>Quelle %1</translation>
    </message>
    <message>
        <source>A Source needs at least one term.</source>
        <translation>Eine Quelle braucht mindestens einen Term.</translation>
    </message>
    <message>
        <source>Choose one, or type the name of a new one</source>
        <translation>Eines wählen oder den Namen eines neuen eingeben</translation>
    </message>
    <message>
        <source>Source system</source>
        <translation>Quellsystem</translation>
    </message>
    <message>
        <source>Database view</source>
        <translation>Datenbanksicht</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Below the environment&apos;s file root</source>
        <translation>Unterhalb des Stammordners der Umgebung</translation>
    </message>
    <message>
        <source>Remove Terms</source>
        <translation>Terme entfernen</translation>
    </message>
    <message>
        <source>Edit Source</source>
        <translation>Quelle bearbeiten</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Nullable</source>
        <translation>NULL erlaubt</translation>
    </message>
    <message>
        <source>Type or paste a term</source>
        <translation>Term eingeben oder einfügen</translation>
    </message>
    <message>
        <source>Join condition</source>
        <translation>Join-Bedingung</translation>
    </message>
    <message>
        <source>Kind of join</source>
        <translation>Art des Joins</translation>
    </message>
    <message>
        <source>Inner join on</source>
        <translation>Inner Join über</translation>
    </message>
    <message>
        <source>Left join on</source>
        <translation>Left Join über</translation>
    </message>
    <message>
        <source>Edit Filter</source>
        <translation>Filter bearbeiten</translation>
    </message>
    <message>
        <source>Add Source</source>
        <translation>Quelle hinzufügen</translation>
    </message>
    <message>
        <source>Replace Source</source>
        <translation>Quelle ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>The new Source has nothing for %n term(s), now unmapped.</source>
        <translation>
            <numerusform>Die neue Quelle hat nichts für %n Term; die Zuordnung ist aufgehoben.</numerusform>
            <numerusform>Die neue Quelle hat nichts für %n Terme; die Zuordnung ist aufgehoben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add Source…</source>
        <translation>Quelle hinzufügen…</translation>
    </message>
    <message>
        <source>Replace Source…</source>
        <translation>Quelle ersetzen…</translation>
    </message>
    <message>
        <source>Remove Source</source>
        <translation>Quelle entfernen</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(fehlt)</translation>
    </message>
    <message>
        <source>Edit Join</source>
        <translation>Join bearbeiten</translation>
    </message>
    <message>
        <source>Portable</source>
        <translation>Portabel</translation>
    </message>
    <message>
        <source>All platforms</source>
        <translation>Alle Plattformen</translation>
    </message>
    <message>
        <source>Sandbox (SQLite)</source>
        <translation>Sandbox (SQLite)</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>A platform with a text of its own uses that instead.</source>
        <translation>Eine Plattform mit eigenem Text verwendet stattdessen diesen.</translation>
    </message>
    <message>
        <source>This text works on any platform, so no other one warns of it.</source>
        <translation>Dieser Text funktioniert auf jeder Plattform, daher warnt keine davor.</translation>
    </message>
    <message>
        <source>New Stage</source>
        <translation>Neue Stage</translation>
    </message>
    <message>
        <source>Mappings</source>
        <translation>Zuordnungen</translation>
    </message>
    <message>
        <source>Sources and Filter</source>
        <translation>Quellen und Filter</translation>
    </message>
    <message>
        <source>A dataflow set is one SELECT. The rows of all sets are appended.</source>
        <translation>Ein Datenfluss-Set ist ein SELECT. Die Zeilen aller Sets werden aneinandergehängt.</translation>
    </message>
    <message>
        <source>Rename Set…</source>
        <translation>Set umbenennen…</translation>
    </message>
    <message>
        <source>Remove Set</source>
        <translation>Set entfernen</translation>
    </message>
    <message>
        <source>Rename Dataflow…</source>
        <translation>Datenfluss umbenennen…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Add Set</source>
        <translation>Set hinzufügen</translation>
    </message>
    <message>
        <source>Rename Set</source>
        <translation>Set umbenennen</translation>
    </message>
    <message>
        <source>Rename Dataflow</source>
        <translation>Datenfluss umbenennen</translation>
    </message>
    <message>
        <source>New Stage…</source>
        <translation>Neue Stage…</translation>
    </message>
    <message>
        <source>Mapping</source>
        <translation>Zuordnung</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Partition Filter</source>
        <translation>Partitionsfilter</translation>
    </message>
    <message>
        <source>Edit Terms</source>
        <translation>Terme bearbeiten</translation>
    </message>
    <message>
        <source>A source term, or = and an SQL expression</source>
        <translation>Ein Quellterm, oder = und ein SQL-Ausdruck</translation>
    </message>
    <message>
        <source>Filter terms</source>
        <translation>Terme filtern</translation>
    </message>
    <message>
        <source>Add Term</source>
        <translation>Term hinzufügen</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n term(s)?</source>
        <translation>
            <numerusform>%n Term entfernen?</numerusform>
            <numerusform>%n Terme entfernen?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n Term(s)</source>
        <translation>
            <numerusform>%n Term entfernen</numerusform>
            <numerusform>%n Terme entfernen</numerusform>
        </translation>
    </message>
    <message>
        <source>Move Terms</source>
        <translation>Terme verschieben</translation>
    </message>
    <message>
        <source>Export Documentation to Folder</source>
        <translation>Dokumentation in Ordner exportieren</translation>
    </message>
    <message>
        <source>The documentation could not be exported.</source>
        <translation>Die Dokumentation ließ sich nicht exportieren.</translation>
    </message>
    <message>
        <source>Export Documentation</source>
        <translation>Dokumentation exportieren</translation>
    </message>
    <message>
        <source>The documentation is written to %1.</source>
        <translation>Die Dokumentation liegt in %1.</translation>
    </message>
    <message>
        <source>Open in Browser</source>
        <translation>Im Browser öffnen</translation>
    </message>
    <message>
        <source>Export Documentation…</source>
        <translation>Dokumentation exportieren…</translation>
    </message>
    <message>
        <source>%1.%2, through an expression</source>
        <translation>%1.%2, über einen Ausdruck</translation>
    </message>
    <message>
        <source>The rows of %1, through a join</source>
        <translation>Die Zeilen von %1, über einen Join</translation>
    </message>
    <message>
        <source>The rows of %1, through the filter</source>
        <translation>Die Zeilen von %1, über den Filter</translation>
    </message>
    <message>
        <source>From Source to Reader</source>
        <translation>Von der Quelle zum Reader</translation>
    </message>
    <message>
        <source>What breaks</source>
        <translation>Was ausfällt</translation>
    </message>
    <message>
        <source>What breaks if a term goes?</source>
        <translation>Was fällt aus, wenn ein Term wegfällt?</translation>
    </message>
    <message>
        <source>What breaks if %1 goes?</source>
        <translation>Was fällt aus, wenn %1 wegfällt?</translation>
    </message>
    <message>
        <source>Choose a term.</source>
        <translation>Wählen Sie einen Term.</translation>
    </message>
    <message>
        <source>Nothing in this project depends on it.</source>
        <translation>Nichts in diesem Projekt hängt davon ab.</translation>
    </message>
    <message>
        <source>Lineage</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>New Reader…</source>
        <translation>Neuer Reader…</translation>
    </message>
    <message>
        <source>Lineage and Impact</source>
        <translation>Herkunft und Auswirkung</translation>
    </message>
    <message>
        <source>New Reader</source>
        <translation>Neuer Reader</translation>
    </message>
    <message>
        <source>Reader %1</source>
        <translation>Reader %1</translation>
    </message>
    <message>
        <source>A Reader stands for an object of the next layer. It shows in the graph and in lineage; no code is generated for it.</source>
        <translation>Ein Reader steht für ein Objekt der nächsten Schicht. Er erscheint im Graphen und in der Herkunft; Code wird für ihn nicht erzeugt.</translation>
    </message>
    <message>
        <source>The project has no next layer yet. This becomes its architecture.</source>
        <translation>Das Projekt hat noch keine nächste Schicht. Dies wird seine Architektur.</translation>
    </message>
    <message>
        <source>Terms that it reads</source>
        <translation>Gelesene Terme</translation>
    </message>
    <message>
        <source>With none ticked, it reads all terms.</source>
        <translation>Ist keiner angehakt, liest er alle Terme.</translation>
    </message>
    <message>
        <source>Edit Reader</source>
        <translation>Reader bearbeiten</translation>
    </message>
    <message>
        <source>Missing Source</source>
        <translation>Fehlende Quelle</translation>
    </message>
    <message>
        <source>Left join</source>
        <translation>Left Join</translation>
    </message>
    <message>
        <source>Inner join</source>
        <translation>Inner Join</translation>
    </message>
    <message>
        <source>Condition</source>
        <translation>Bedingung</translation>
    </message>
    <message>
        <source>Default for NULL: %1</source>
        <translation>Ersatzwert für NULL: %1</translation>
    </message>
    <message>
        <source>When the load began, in UTC</source>
        <translation>Wann der Ladelauf begann, in UTC</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Source Term</source>
        <translation>Quellterm</translation>
    </message>
    <message>
        <source>Source Type</source>
        <translation>Quelltyp</translation>
    </message>
    <message>
        <source>%1: source to target</source>
        <translation>%1: von der Quelle zum Ziel</translation>
    </message>
    <message>
        <source>Dependencies</source>
        <translation>Abhängigkeiten</translation>
    </message>
    <message>
        <source>The sandbox does not read Parquet. Give the Source &apos;%1&apos; sample rows.</source>
        <translation>Die Sandbox liest kein Parquet. Geben Sie der Quelle „%1“ Beispielzeilen.</translation>
    </message>
    <message>
        <source>Snowflake has no date format like &apos;%1&apos;, which the Source &apos;%2&apos; uses. Write it with yyyy, MM, MMM and dd.</source>
        <translation>Snowflake hat kein Datumsformat wie „%1“, das die Quelle „%2“ verwendet. Schreiben Sie es mit yyyy, MM, MMM und dd.</translation>
    </message>
    <message>
        <source>Delete all vanished columns</source>
        <translation>Alle verschwundenen Spalten löschen</translation>
    </message>
    <message>
        <source>The time of the query, in UTC</source>
        <translation>Der Zeitpunkt der Abfrage, in UTC</translation>
    </message>
    <message>
        <source>A name in it is blank, or two columns have the same.</source>
        <translation>Ein Name darin ist leer, oder zwei Spalten haben denselben.</translation>
    </message>
    <message>
        <source>The %1 server of the environment &apos;%2&apos;.</source>
        <translation>Der %1-Server der Umgebung „%2“.</translation>
    </message>
    <message>
        <source>Next Panel</source>
        <translation>Nächster Bereich</translation>
    </message>
    <message>
        <source>Previous Panel</source>
        <translation>Vorheriger Bereich</translation>
    </message>
    <message>
        <source>The variable %1 of the environment &apos;%2&apos; has no effect. Correct its name, or remove it.</source>
        <translation>Die Variable %1 der Umgebung „%2“ hat keine Wirkung. Berichtigen Sie ihren Namen oder entfernen Sie sie.</translation>
    </message>
    <message>
        <source>The column %1.%2 changes from %3 to %4. Digits may be rounded away, and a value that does not fit stops the deployment.</source>
        <translation>Die Spalte %1.%2 wechselt von %3 zu %4. Stellen können weggerundet werden, und ein Wert, der nicht passt, bricht die Bereitstellung ab.</translation>
    </message>
    <message>
        <source>A point in its name makes it the namesake of another table or view.</source>
        <translation>Durch einen Punkt im Namen heißt sie wie eine andere Tabelle oder Sicht.</translation>
    </message>
    <message>
        <source>A statement is longer than the limit of 10 million words and signs: %1</source>
        <translation>Eine Anweisung überschreitet die Grenze von 10 Millionen Wörtern und Zeichen: %1</translation>
    </message>
    <message>
        <source>There are more than the limit of 100,000 faults (dialect: %1). This is the first: %2</source>
        <translation>Die Grenze von 100.000 Fehlern ist überschritten (Dialekt: %1). Dies ist der erste: %2</translation>
    </message>
    <message>
        <source>A pipe or device cannot be read twice. Save its content in a file.</source>
        <translation>Eine Pipe oder ein Gerät lässt sich nicht zweimal lesen. Speichern Sie den Inhalt in einer Datei.</translation>
    </message>
    <message>
        <source>This is a JSON array. JSON Lines has one object on each line, and nothing around them.</source>
        <translation>Dies ist ein JSON-Array. JSON Lines hat ein Objekt pro Zeile und nichts darum herum.</translation>
    </message>
    <message>
        <source>A line is longer than the limit of 64 MB. JSON Lines has one object on each line.</source>
        <translation>Eine Zeile überschreitet die Grenze von 64 MB. JSON Lines hat ein Objekt pro Zeile.</translation>
    </message>
    <message>
        <source>SQL names the column &apos;%1&apos;, and would read another one after this. Rename one column at a time, and mend the SQL in between.</source>
        <translation>Die Spalte „%1“ steht in SQL, das danach eine andere lesen würde. Benennen Sie die Spalten einzeln um und passen Sie das SQL dazwischen an.</translation>
    </message>
    <message>
        <source>Another program is still working in this folder.</source>
        <translation>Ein anderes Programm arbeitet noch in diesem Ordner.</translation>
    </message>
    <message>
        <source>%1 cannot hold a schema named &apos;%2&apos;. Change the variable %3.</source>
        <translation>%1 erlaubt kein Schema namens „%2“. Ändern Sie die Variable %3.</translation>
    </message>
    <message>
        <source>Its primary key is made of the index %1, which the scripts do not define.</source>
        <translation>Der Primärschlüssel entsteht aus dem Index %1, den die Skripte nicht definieren.</translation>
    </message>
    <message>
        <source>Stop the load?</source>
        <translation>Das Laden anhalten?</translation>
    </message>
    <message>
        <source>The lower bound lies above the upper one, so the range holds no row.</source>
        <translation>Die untere Grenze liegt über der oberen, daher enthält der Bereich keine Zeile.</translation>
    </message>
    <message>
        <source>%1 It cannot be the threshold. Correct it in the source, or map BG_IncrementalFilter to an expression that makes it NULL.</source>
        <translation>%1 Er kann nicht der Schwellenwert sein. Korrigieren Sie ihn in der Quelle, oder ordnen Sie BG_IncrementalFilter einen Ausdruck zu, der ihn zu NULL macht.</translation>
    </message>
    <message>
        <source>Select a model object, or one of its generated objects in the graph.</source>
        <translation>Wählen Sie ein Modellobjekt oder im Graphen eines seiner generierten Objekte.</translation>
    </message>
    <message>
        <source>Model objects that lose an input or a parent, and its mappings: %1</source>
        <translation>Modellobjekte, die eine Eingabe oder ein Elternobjekt samt Zuordnungen verlieren: %1</translation>
    </message>
    <message>
        <source>Objects that have finished keep their new rows. Resume the run later to load the others.</source>
        <translation>Fertige Objekte behalten ihre neuen Zeilen. Setzen Sie den Lauf später fort, um die übrigen zu laden.</translation>
    </message>
    <message>
        <source>Select one model object to see its increment table.</source>
        <translation>Wählen Sie ein Modellobjekt, um seine Inkrementtabelle zu sehen.</translation>
    </message>
    <message>
        <source>A %1 has no increment table.</source>
        <translation>Der Typ %1 hat keine Inkrementtabelle.</translation>
    </message>
    <message>
        <source>%1 reads all that its input delivers. Map BG_IncrementalFilter to give it an increment table.</source>
        <translation>%1 liest alles, was die Eingabe liefert. Ordnen Sie BG_IncrementalFilter zu, um eine Inkrementtabelle zu erhalten.</translation>
    </message>
    <message>
        <source>Select one model object to see its result.</source>
        <translation>Wählen Sie ein Modellobjekt, um sein Ergebnis zu sehen.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Loads only the objects that did not finish.</source>
        <translation>Lädt nur die Objekte, die nicht fertig wurden.</translation>
    </message>
    <message>
        <source>Loaded. Objects: %1, rows: %2.</source>
        <translation>Geladen. Objekte: %1, Zeilen: %2.</translation>
    </message>
    <message>
        <source>Failed: %1, blocked: %2.</source>
        <translation>Fehlgeschlagen: %1, blockiert: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln model object(s) deployed to %1.</source>
        <translation>
            <numerusform>%Ln Modellobjekt auf %1 bereitgestellt.</numerusform>
            <numerusform>%Ln Modellobjekte auf %1 bereitgestellt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only some objects were deployed.</source>
        <translation>Nur einige Objekte wurden bereitgestellt.</translation>
    </message>
    <message numerus="yes">
        <source>The %Ln selected object(s)</source>
        <translation>
            <numerusform>Das %Ln gewählte Objekt</numerusform>
            <numerusform>Die %Ln gewählten Objekte</numerusform>
        </translation>
    </message>
    <message>
        <source>All objects</source>
        <translation>Alle Objekte</translation>
    </message>
    <message>
        <source>Since the load before: %1 new.</source>
        <translation>Seit dem vorigen Laden: %1 neu.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln version(s).</source>
        <translation>
            <numerusform>%1: %Ln Version.</numerusform>
            <numerusform>%1: %Ln Versionen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln sample row(s). Double-click or right-click a value to change it.</source>
        <translation>
            <numerusform>%Ln Beispielzeile. Ändern Sie einen Wert per Doppel- oder Rechtsklick.</numerusform>
            <numerusform>%Ln Beispielzeilen. Ändern Sie einen Wert per Doppel- oder Rechtsklick.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select one Source or model object to see its rows.</source>
        <translation>Wählen Sie eine Quelle oder ein Modellobjekt, um die Zeilen zu sehen.</translation>
    </message>
    <message>
        <source>Advance %1</source>
        <translation>%1 erhöhen</translation>
    </message>
    <message>
        <source>An incremental load sees this change once the row&apos;s %1 has risen.</source>
        <translation>Inkrementelles Laden sieht diese Änderung, sobald %1 in dieser Zeile gestiegen ist.</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Set to %1</source>
        <translation>Auf %1 setzen</translation>
    </message>
    <message>
        <source>Parts of the object</source>
        <translation>Teile des Objekts</translation>
    </message>
    <message>
        <source>Relationships</source>
        <translation>Beziehungen</translation>
    </message>
    <message>
        <source>Edit Relationship</source>
        <translation>Beziehung bearbeiten</translation>
    </message>
    <message>
        <source>Parent</source>
        <translation>Elternobjekt</translation>
    </message>
    <message>
        <source>Remove Relationship</source>
        <translation>Beziehung entfernen</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Choose a parent</source>
        <translation>Elternobjekt wählen</translation>
    </message>
    <message>
        <source>A part of the parent&apos;s key.</source>
        <translation>Ein Teil des Schlüssels des Elternobjekts.</translation>
    </message>
    <message>
        <source>The whole project</source>
        <translation>Das ganze Projekt</translation>
    </message>
    <message>
        <source>Trace a term of the selected Source or model object</source>
        <translation>Einen Term der gewählten Quelle oder des Modellobjekts verfolgen</translation>
    </message>
    <message>
        <source>Open All Cards</source>
        <translation>Alle Karten öffnen</translation>
    </message>
    <message>
        <source>Close All Cards</source>
        <translation>Alle Karten schließen</translation>
    </message>
    <message>
        <source>Drag Sources, model objects or Readers here from the Explorer.</source>
        <translation>Ziehen Sie Quellen, Modellobjekte oder Reader aus dem Explorer hierher.</translation>
    </message>
    <message>
        <source>That of the input</source>
        <translation>Das der Eingabe</translation>
    </message>
    <message>
        <source>Relates to</source>
        <translation>Gehört zu</translation>
    </message>
    <message>
        <source>The rows of %1</source>
        <translation>Die Zeilen von %1</translation>
    </message>
    <message>
        <source>Select one Source or model object to see where its terms come from, where they go, and what breaks without them.</source>
        <translation>Wählen Sie eine Quelle oder ein Modellobjekt, um zu sehen, woher die Terme kommen, wohin sie gehen und was ohne sie bricht.</translation>
    </message>
    <message>
        <source>Tick at least one object for the Reader to read.</source>
        <translation>Haken Sie mindestens ein Objekt an, das der Reader liest.</translation>
    </message>
    <message>
        <source>Objects that it reads</source>
        <translation>Objekte, die er liest</translation>
    </message>
    <message>
        <source>Model Object</source>
        <translation>Modellobjekt</translation>
    </message>
    <message numerus="yes">
        <source>%n model object(s)</source>
        <translation>
            <numerusform>%n Modellobjekt</numerusform>
            <numerusform>%n Modellobjekte</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to create.</source>
        <translation>Es gibt nichts zu erstellen.</translation>
    </message>
    <message>
        <source>%1 offers: %2.</source>
        <translation>%1 bietet: %2.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Zu %1 wechseln</translation>
    </message>
    <message>
        <source>Changing the architecture loses nothing.</source>
        <translation>Beim Wechsel der Architektur geht nichts verloren.</translation>
    </message>
    <message>
        <source>The architecture %1 has no model objects above the Stage.</source>
        <translation>Die Architektur %1 hat keine Modellobjekte über der Stage.</translation>
    </message>
    <message>
        <source>The architecture could not be changed.</source>
        <translation>Die Architektur ließ sich nicht wechseln.</translation>
    </message>
    <message>
        <source>Automate now offers: %1.</source>
        <translation>Automatisieren bietet jetzt: %1.</translation>
    </message>
    <message>
        <source>Create %1…</source>
        <translation>%1 erstellen…</translation>
    </message>
    <message>
        <source>More Types…</source>
        <translation>Weitere Typen…</translation>
    </message>
    <message>
        <source>Properties of all</source>
        <translation>Eigenschaften aller</translation>
    </message>
    <message>
        <source>No parent fits yet, so this is created too: %1</source>
        <translation>Noch passt kein Elternobjekt, daher wird auch dies erstellt: %1</translation>
    </message>
    <message>
        <source>Skipped, because they have one already: %1</source>
        <translation>Übersprungen, da schon vorhanden: %1</translation>
    </message>
    <message>
        <source>Skipped, because no business key is marked: %1</source>
        <translation>Übersprungen, da kein Geschäftsschlüssel markiert ist: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no business key, so its first term &apos;%2&apos; stands in. Check that under Map Terms.</source>
        <translation>„%1“ hat keinen Geschäftsschlüssel, daher springt der erste Term „%2“ ein. Prüfen Sie das beim Zuordnen der Terme.</translation>
    </message>
    <message>
        <source>key of %1</source>
        <translation>Schlüssel von %1</translation>
    </message>
    <message>
        <source>Tick the terms that make the business key.</source>
        <translation>Haken Sie die Terme an, die den Geschäftsschlüssel bilden.</translation>
    </message>
    <message>
        <source>That of the input, or a text</source>
        <translation>Das der Eingabe oder ein Text</translation>
    </message>
    <message>
        <source>&apos;%1&apos; delivers only new and changed rows already. A filter here just records its highest value.</source>
        <translation>„%1“ liefert bereits nur neue und geänderte Zeilen. Ein Filter hält hier nur seinen höchsten Wert fest.</translation>
    </message>
    <message>
        <source>A load reads only the rows whose value is above that of the last load.</source>
        <translation>Geladen werden nur die Zeilen, deren Wert über dem des letzten Ladens liegt.</translation>
    </message>
    <message>
        <source>Each row belongs to one key of its parent. Check which terms give that key.</source>
        <translation>Jede Zeile gehört zu einem Schlüssel des Elternobjekts. Prüfen Sie, welche Terme ihn liefern.</translation>
    </message>
    <message>
        <source>Create %1 from %2</source>
        <translation>%1 aus %2 erstellen</translation>
    </message>
    <message>
        <source>Create %1</source>
        <translation>%1 erstellen</translation>
    </message>
    <message>
        <source>Created %1.</source>
        <translation>%1 erstellt.</translation>
    </message>
    <message>
        <source>Double-click a View or a model object in the Explorer.</source>
        <translation>Doppelklicken Sie im Explorer auf eine Ansicht oder ein Modellobjekt.</translation>
    </message>
    <message>
        <source>Platform: %1. Environment: %2. Model objects: %3.</source>
        <translation>Plattform: %1. Umgebung: %2. Modellobjekte: %3.</translation>
    </message>
    <message>
        <source>A %1 has no property &apos;%2&apos;.</source>
        <translation>Der Typ %1 hat keine Eigenschaft „%2“.</translation>
    </message>
    <message>
        <source>Another object also has the name &apos;%1&apos;, ignoring case. Rename the %2, or change the naming pattern.</source>
        <translation>Ein anderes Objekt heißt, von der Schreibweise abgesehen, ebenfalls „%1“. Benennen Sie dieses Objekt (%2) um oder ändern Sie das Namensmuster.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not loaded incrementally. Map BG_IncrementalFilter to make it so.</source>
        <translation>„%1“ wird nicht inkrementell geladen. Ordnen Sie dazu BG_IncrementalFilter zu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no increments. Those of its input decide what it reads.</source>
        <translation>„%1“ hat keine Inkremente. Die der Eingabe bestimmen, was gelesen wird.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no set &apos;%2&apos;. It has: %3.</source>
        <translation>„%1“ hat kein Set „%2“. Vorhanden sind: %3.</translation>
    </message>
    <message>
        <source>The unread window stays, because not all of its rows would be read again. Reset, or add a range that holds them, and replay.</source>
        <translation>Das ungelesene Fenster bleibt, weil nicht alle seine Zeilen erneut gelesen würden. Setzen Sie zurück oder fügen Sie einen Bereich hinzu, der sie umfasst, und wiederholen Sie dann.</translation>
    </message>
    <message>
        <source>%1 first read the window of %2, which was still unread.</source>
        <translation>%1 hat zuerst das noch ungelesene Fenster von %2 gelesen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; also has an object called &apos;%2&apos;. Rename one of them.</source>
        <translation>Auch „%1“ hat ein Objekt namens „%2“. Benennen Sie eines davon um.</translation>
    </message>
    <message>
        <source>%1 It cannot be a key. Correct it in the source, or change the term&apos;s type.</source>
        <translation>%1 Das kann kein Schlüssel sein. Korrigieren Sie es in der Quelle oder ändern Sie den Typ des Terms.</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos;</source>
        <translation>%1 „%2“</translation>
    </message>
    <message>
        <source>The hash key &apos;%1&apos; of the %2 loses a part.</source>
        <translation>Der Hash-Schlüssel „%1“ von %2 verliert einen Teil.</translation>
    </message>
    <message>
        <source>The %1 gets no rows from the %2.</source>
        <translation>%1 erhält keine Zeilen von %2.</translation>
    </message>
    <message>
        <source>A join in &apos;%1&apos; of the %2 fails, and with it the whole load.</source>
        <translation>Ein Join in „%1“ von %2 schlägt fehl, und damit das ganze Laden.</translation>
    </message>
    <message>
        <source>The filter in &apos;%1&apos; of the %2 fails, and with it the whole load.</source>
        <translation>Der Filter in „%1“ von %2 schlägt fehl, und damit das ganze Laden.</translation>
    </message>
    <message>
        <source>The term &apos;%1&apos; of the %2 loses its values.</source>
        <translation>Der Term „%1“ von %2 verliert seine Werte.</translation>
    </message>
    <message>
        <source>The term &apos;%1&apos; of the %2 loses its mapping in &apos;%3&apos;.</source>
        <translation>Der Term „%1“ von %2 verliert seine Zuordnung in „%3“.</translation>
    </message>
    <message>
        <source>The expression for the term &apos;%1&apos; of the %2 fails in &apos;%3&apos;.</source>
        <translation>Der Ausdruck für den Term „%1“ von %2 schlägt in „%3“ fehl.</translation>
    </message>
    <message>
        <source>The business key of the %1 loses &apos;%2&apos;.</source>
        <translation>Der Geschäftsschlüssel von %1 verliert „%2“.</translation>
    </message>
    <message>
        <source>The sort order of the %1 loses &apos;%2&apos;.</source>
        <translation>Die Sortierung von %1 verliert „%2“.</translation>
    </message>
    <message>
        <source>The %1 cannot load incrementally without &apos;%2&apos;.</source>
        <translation>%1 kann ohne „%2“ nicht inkrementell laden.</translation>
    </message>
    <message>
        <source>The Reader &apos;%1&apos; gets no rows from the %2.</source>
        <translation>Der Reader „%1“ erhält keine Zeilen von %2.</translation>
    </message>
    <message>
        <source>The Reader &apos;%1&apos; loses &apos;%2&apos; of the %3.</source>
        <translation>Der Reader „%1“ verliert „%2“ von %3.</translation>
    </message>
    <message>
        <source>Oracle cannot compare values of the type %1, so it would miss a change of &apos;%2&apos;. Map the term to an expression that gives a text.</source>
        <translation>Oracle kann Werte des Typs %1 nicht vergleichen und würde eine Änderung von „%2“ übersehen. Ordnen Sie dem Term einen Ausdruck zu, der Text liefert.</translation>
    </message>
    <message>
        <source>The tablespace of the table and its increment table.</source>
        <translation>Der Tablespace der Tabelle und ihrer Inkrementtabelle.</translation>
    </message>
    <message>
        <source>Nothing includes the template &apos;%1&apos;, so it would have no effect. Delete it, or include it in another override.</source>
        <translation>Nichts bindet die Vorlage „%1“ ein, sie bliebe also ohne Wirkung. Löschen Sie sie oder binden Sie sie in eine andere eigene Vorlage ein.</translation>
    </message>
    <message>
        <source>A text in this line holds a tab or another control character. JSON needs an escape for it, such as \t.</source>
        <translation>Ein Text in dieser Zeile enthält einen Tabulator oder ein anderes Steuerzeichen. JSON braucht dafür eine Escape-Sequenz wie \t.</translation>
    </message>
    <message>
        <source>A text in this line has an escape that stands for no character. A backslash itself is written twice.</source>
        <translation>Ein Text in dieser Zeile hat eine Escape-Sequenz, die für kein Zeichen steht. Ein Backslash selbst wird doppelt geschrieben.</translation>
    </message>
    <message>
        <source>The object has no such dataflow set.</source>
        <translation>Das Objekt hat kein solches Datenfluss-Set.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot depend on &apos;%2&apos;, since that would make it depend on itself.</source>
        <translation>„%1“ kann nicht von „%2“ abhängen, da es dann von sich selbst abhinge.</translation>
    </message>
    <message>
        <source>The object has no dataflow set &apos;%1&apos;.</source>
        <translation>Das Objekt hat kein Datenfluss-Set „%1“.</translation>
    </message>
    <message>
        <source>A dataflow needs at least one set.</source>
        <translation>Ein Datenfluss braucht mindestens ein Set.</translation>
    </message>
    <message>
        <source>There is no Stage &apos;%1&apos;, and no other object of that name.</source>
        <translation>Es gibt keine Stage „%1“ und kein anderes Objekt dieses Namens.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is ambiguous. Name one of these objects: %2.</source>
        <translation>„%1“ ist mehrdeutig. Nennen Sie eines dieser Objekte: %2.</translation>
    </message>
    <message>
        <source>No Stage or other object matches &apos;%1&apos;.</source>
        <translation>Keine Stage und kein anderes Objekt passt zu „%1“.</translation>
    </message>
    <message>
        <source>A %1 cannot map %2.</source>
        <translation>Der Typ %1 kann %2 nicht zuordnen.</translation>
    </message>
    <message>
        <source>A Stage reads a Source. Add it from there.</source>
        <translation>Eine Stage liest eine Quelle. Fügen Sie sie von dort hinzu.</translation>
    </message>
    <message>
        <source>A %1 has no business key of its own.</source>
        <translation>Der Typ %1 hat keinen eigenen Geschäftsschlüssel.</translation>
    </message>
    <message>
        <source>A %1 holds only its business key.</source>
        <translation>Der Typ %1 enthält nur seinen Geschäftsschlüssel.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no term &apos;%2&apos;.</source>
        <translation>„%1“ hat keinen Term „%2“.</translation>
    </message>
    <message>
        <source>The term &apos;%1&apos; is named twice.</source>
        <translation>Der Term „%1“ ist zweimal genannt.</translation>
    </message>
    <message>
        <source>A %1 needs a business key. Name the terms of &apos;%2&apos; that make it.</source>
        <translation>Der Typ %1 braucht einen Geschäftsschlüssel. Nennen Sie die Terme von „%2“, die ihn bilden.</translation>
    </message>
    <message>
        <source>Name the term of &apos;%1&apos; that gives the parent&apos;s key term &apos;%2&apos;.</source>
        <translation>Nennen Sie den Term von „%1“, der den Schlüsselterm „%2“ des Elternobjekts liefert.</translation>
    </message>
    <message>
        <source>There is no type &apos;%1&apos;. Use one of: %2.</source>
        <translation>Es gibt keinen Typ „%1“. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>A Reader reads Stages, and &apos;%1&apos; is none.</source>
        <translation>Ein Reader liest Stages, und „%1“ ist keine.</translation>
    </message>
    <message numerus="yes">
        <source>The key of &apos;%1&apos; has %n term(s). Name as many.</source>
        <translation>
            <numerusform>Der Schlüssel von „%1“ hat %n Term. Nennen Sie ebenso viele.</numerusform>
            <numerusform>Der Schlüssel von „%1“ hat %n Terme. Nennen Sie ebenso viele.</numerusform>
        </translation>
    </message>
    <message>
        <source>Naming patterns are for Stages, which have no %1.</source>
        <translation>Namensmuster gelten für Stages, und diese haben kein Objekt der Art %1.</translation>
    </message>
    <message>
        <source>The %1 already has a term &apos;%2&apos;.</source>
        <translation>Dieses Objekt (%1) hat schon einen Term „%2“.</translation>
    </message>
    <message>
        <source>The %1 has no term &apos;%2&apos;.</source>
        <translation>Dieses Objekt (%1) hat keinen Term „%2“.</translation>
    </message>
    <message>
        <source>Raw Vault</source>
        <translation>Raw Vault</translation>
    </message>
    <message>
        <source>The schema of the Raw Vault.</source>
        <translation>Das Schema des Raw Vault.</translation>
    </message>
    <message>
        <source>Case of the Key</source>
        <translation>Schreibweise des Schlüssels</translation>
    </message>
    <message>
        <source>Upper: keys that differ only in the case of a to z are one.</source>
        <translation>Groß: Schlüssel, die sich nur in der Schreibweise von a bis z unterscheiden, gelten als einer.</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Beibehalten</translation>
    </message>
    <message>
        <source>Upper</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Holds one delivery of a Source.</source>
        <translation>Enthält eine Lieferung einer Quelle.</translation>
    </message>
    <message>
        <source>Hubs</source>
        <translation>Hubs</translation>
    </message>
    <message>
        <source>Keeps every business key that was ever delivered.</source>
        <translation>Bewahrt jeden Geschäftsschlüssel, der je geliefert wurde.</translation>
    </message>
    <message>
        <source>Satellites</source>
        <translation>Satellites</translation>
    </message>
    <message>
        <source>The architecture %1 has no type %2. Change the project&apos;s architecture to %3.</source>
        <translation>Die Architektur %1 hat keinen Typ %2. Ändern Sie die Architektur des Projekts zu %3.</translation>
    </message>
    <message>
        <source>A %1 reads Sources, not model objects.</source>
        <translation>Der Typ %1 liest Quellen, keine Modellobjekte.</translation>
    </message>
    <message>
        <source>A %1 reads model objects, such as Stages, not Sources.</source>
        <translation>Der Typ %1 liest Modellobjekte wie Stages, keine Quellen.</translation>
    </message>
    <message>
        <source>A %1 has no relationships.</source>
        <translation>Der Typ %1 hat keine Beziehungen.</translation>
    </message>
    <message>
        <source>A %1 relates to exactly %3 object(s) of the type %2.</source>
        <translation>Der Typ %1 gehört zu genau %3 Objekt(en) des Typs %2.</translation>
    </message>
    <message>
        <source>A %1 relates to at least %3 object(s) of the type %2.</source>
        <translation>Der Typ %1 gehört zu mindestens %3 Objekt(en) des Typs %2.</translation>
    </message>
    <message>
        <source>A %1 does not have this property.</source>
        <translation>Der Typ %1 hat diese Eigenschaft nicht.</translation>
    </message>
    <message>
        <source>Current</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>Objects of one group can be loaded apart from the others.</source>
        <translation>Die Objekte einer Gruppe lassen sich getrennt von den übrigen laden.</translation>
    </message>
    <message>
        <source>The key &apos;format&apos; must give the project&apos;s format, such as 2.</source>
        <translation>Der Schlüssel „format“ muss das Format des Projekts angeben, etwa 2.</translation>
    </message>
    <message>
        <source>The set &apos;%1&apos; has no input. Add one, or remove the set.</source>
        <translation>Das Set „%1“ hat keine Eingabe. Fügen Sie eine hinzu oder entfernen Sie das Set.</translation>
    </message>
    <message>
        <source>%1 Replace &apos;%2&apos;.</source>
        <translation>%1 Ersetzen Sie „%2“.</translation>
    </message>
    <message>
        <source>The object behind &apos;%1&apos; is not in the project. Replace it.</source>
        <translation>Das Objekt hinter „%1“ ist nicht im Projekt. Ersetzen Sie es.</translation>
    </message>
    <message>
        <source>It reads the term &apos;%1&apos;, which the result of the %2 &apos;%3&apos; does not have. Change the mapping, join or filter.</source>
        <translation>Es liest den Term „%1“, den das Ergebnis von %2 „%3“ nicht hat. Ändern Sie Zuordnung, Join oder Filter.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and reads a term of the wider type %3. Widen it, unless all values fit.</source>
        <translation>„%1“ ist %2 und liest einen Term des weiteren Typs %3. Erweitern Sie ihn, sofern nicht alle Werte passen.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n dataflow(s). A %1 needs exactly one.</source>
        <translation>
            <numerusform>Es hat %n Datenfluss. Der Typ %1 braucht genau einen.</numerusform>
            <numerusform>Es hat %n Datenflüsse. Der Typ %1 braucht genau einen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot hold the name &apos;%2&apos;. Rename the %3.</source>
        <translation>%1 erlaubt den Namen „%2“ nicht. Benennen Sie dieses Objekt (%3) um.</translation>
    </message>
    <message>
        <source>Names that are too long for %1 are shortened: %2. Rename the %3 to avoid that.</source>
        <translation>Namen, die für %1 zu lang sind, werden gekürzt: %2. Benennen Sie dieses Objekt (%3) um, um das zu vermeiden.</translation>
    </message>
    <message>
        <source>A %1 cannot map BG_IncrementalFilter. Remove the mapping; its input can be incremental instead.</source>
        <translation>Der Typ %1 kann BG_IncrementalFilter nicht zuordnen. Entfernen Sie die Zuordnung; stattdessen kann die Eingabe inkrementell sein.</translation>
    </message>
    <message>
        <source>%1 Remove: %2.</source>
        <translation>%1 Entfernen Sie: %2.</translation>
    </message>
    <message>
        <source>%1 Choose its parent.</source>
        <translation>%1 Wählen Sie das Elternobjekt.</translation>
    </message>
    <message>
        <source>%1 Remove the others.</source>
        <translation>%1 Entfernen Sie die übrigen.</translation>
    </message>
    <message>
        <source>Its parent is not in the project. Choose another.</source>
        <translation>Das Elternobjekt ist nicht im Projekt. Wählen Sie ein anderes.</translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; is none. Choose another parent.</source>
        <translation>%1 „%2“ ist keines. Wählen Sie ein anderes Elternobjekt.</translation>
    </message>
    <message>
        <source>Its parent &apos;%1&apos; has no business key. Give it one.</source>
        <translation>Das Elternobjekt „%1“ hat keinen Geschäftsschlüssel. Geben Sie ihm einen.</translation>
    </message>
    <message>
        <source>A %1 holds only its business key. Remove the term &apos;%2&apos;, or make it part of the key.</source>
        <translation>Der Typ %1 enthält nur seinen Geschäftsschlüssel. Entfernen Sie den Term „%2“ oder nehmen Sie ihn in den Schlüssel auf.</translation>
    </message>
    <message>
        <source>A %1 has the key of its parent. Take the term &apos;%2&apos; out of the business key.</source>
        <translation>Der Typ %1 hat den Schlüssel seines Elternobjekts. Nehmen Sie den Term „%2“ aus dem Geschäftsschlüssel.</translation>
    </message>
    <message>
        <source>The hidden term &apos;%1&apos; is part of the business key. Show it, or take it out of the key.</source>
        <translation>Der verborgene Term „%1“ gehört zum Geschäftsschlüssel. Zeigen Sie ihn oder nehmen Sie ihn aus dem Schlüssel.</translation>
    </message>
    <message>
        <source>The key term &apos;%1&apos; has the type %2, which cannot be part of a key. Give it an exact type of limited size.</source>
        <translation>Der Schlüsselterm „%1“ hat den Typ %2, der nicht Teil eines Schlüssels sein kann. Geben Sie ihm einen exakten Typ begrenzter Größe.</translation>
    </message>
    <message>
        <source>It has no business key. Mark the key&apos;s terms.</source>
        <translation>Es hat keinen Geschäftsschlüssel. Markieren Sie dessen Terme.</translation>
    </message>
    <message>
        <source>The set &apos;%1&apos; does not map &apos;%2&apos;, a part of the key. Map it.</source>
        <translation>Das Set „%1“ ordnet „%2“, einen Teil des Schlüssels, nicht zu. Holen Sie das nach.</translation>
    </message>
    <message>
        <source>The set &apos;%1&apos; joins the incremental Stages %2, so rows whose partner came in another load would be lost. Load all but one of them in full, or join their Sources in one Stage.</source>
        <translation>Das Set „%1“ verbindet die inkrementellen Stages %2, sodass Zeilen verloren gingen, deren Partner mit einem anderen Laden kam. Laden Sie alle bis auf eine vollständig oder verbinden Sie ihre Quellen in einer Stage.</translation>
    </message>
    <message>
        <source>It depends on itself, through its inputs or parents. Let it, or one of those, read something else.</source>
        <translation>Es hängt über seine Eingaben oder Elternobjekte von sich selbst ab. Lassen Sie es oder eines davon etwas anderes lesen.</translation>
    </message>
    <message>
        <source>Load Anew</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The project names what was not entered on this machine. Allow it?</source>
        <translation>Das Projekt nennt etwas, das nicht auf diesem Rechner eingegeben wurde. Erlauben?</translation>
    </message>
    <message>
        <source>A server may get your password, a driver runs as you, and a file is read. Your consent is remembered.</source>
        <translation>Ein Server erhält womöglich Ihr Passwort, ein Treiber läuft mit Ihren Rechten, und eine Datei wird gelesen. Ihre Zustimmung wird gespeichert.</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>Erlauben</translation>
    </message>
    <message>
        <source>Adopt objects that belong to another project</source>
        <translation>Objekte eines anderen Projekts übernehmen</translation>
    </message>
    <message>
        <source>The rows of failed runs were read</source>
        <translation>Die Zeilen fehlgeschlagener Läufe wurden gelesen</translation>
    </message>
    <message>
        <source>Otherwise a new run delivers them again.</source>
        <translation>Sonst liefert ein neuer Lauf sie erneut.</translation>
    </message>
    <message numerus="yes">
        <source>Save the origin&apos;s %Ln row(s) in the project?</source>
        <translation>
            <numerusform>%Ln Zeile des Ursprungs im Projekt speichern?</numerusform>
            <numerusform>%Ln Zeilen des Ursprungs im Projekt speichern?</numerusform>
        </translation>
    </message>
    <message>
        <source>They become sample rows, which everyone who gets the project can read.</source>
        <translation>Sie werden zu Beispielzeilen, die jeder lesen kann, der das Projekt erhält.</translation>
    </message>
    <message>
        <source>Save Rows</source>
        <translation>Zeilen speichern</translation>
    </message>
    <message>
        <source>Store these settings in the project?</source>
        <translation>Diese Einstellungen im Projekt speichern?</translation>
    </message>
    <message>
        <source>They are not known to be harmless. Store them only if none holds a secret.</source>
        <translation>Sie sind nicht als harmlos bekannt. Speichern Sie sie nur, wenn keine ein Geheimnis enthält.</translation>
    </message>
    <message>
        <source>Store</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>More files that were edited: %1.</source>
        <translation>Weitere bearbeitete Dateien: %1.</translation>
    </message>
    <message>
        <source>Stages: %1, objects: %2.</source>
        <translation>Stages: %1, Objekte: %2.</translation>
    </message>
    <message>
        <source>Replace what the folder holds?</source>
        <translation>Den Inhalt des Ordners ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Stagewright had to stop.</source>
        <translation>Stagewright musste beendet werden.</translation>
    </message>
    <message>
        <source>Open the project again to restore unsaved work.</source>
        <translation>Öffnen Sie das Projekt erneut, um ungespeicherte Arbeit wiederherzustellen.</translation>
    </message>
    <message>
        <source>Further keys of connection strings that hold no secret, with commas</source>
        <translation>Weitere Schlüssel von Verbindungszeichenfolgen, die kein Geheimnis enthalten, mit Kommas</translation>
    </message>
    <message>
        <source>Harmless Keys</source>
        <translation>Harmlose Schlüssel</translation>
    </message>
    <message>
        <source>An incremental load does not see deletions. Ties and late rows arrive too, each once.</source>
        <translation>Inkrementelles Laden erkennt keine Löschungen. Gleiche Werte und verspätete Zeilen kommen an, jede einmal.</translation>
    </message>
    <message>
        <source>These secrets were used, but are not stored: %1.</source>
        <translation>Diese Geheimnisse wurden verwendet, aber nicht gespeichert: %1.</translation>
    </message>
    <message>
        <source>This is the export of the project &apos;%1&apos;.</source>
        <translation>Dies ist der Export des Projekts „%1“.</translation>
    </message>
    <message>
        <source>It was edited after the last export.</source>
        <translation>Sie wurde nach dem letzten Export bearbeitet.</translation>
    </message>
    <message>
        <source>This is a link, and an export never writes through one.</source>
        <translation>Dies ist ein Link, und ein Export schreibt nie durch einen solchen.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, or raise this one&apos;s limit.</source>
        <translation>Der Arbeitsspeicher reicht nicht. Schließen Sie andere Programme, oder erhöhen Sie die Grenze für dieses.</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>Its stored connection holds a secret in %1. Discover it again, which removes that, and change the secret.</source>
        <translation>Die gespeicherte Verbindung enthält in %1 ein Geheimnis. Erneutes Einlesen entfernt es; ändern Sie das Geheimnis danach.</translation>
    </message>
    <message>
        <source>The project names %1, which was not entered on this machine and needs your consent. On the command line, --trust or %2=1 gives it.</source>
        <translation>Das Projekt nennt %1. Das wurde nicht auf diesem Rechner eingegeben und braucht Ihre Zustimmung. Auf der Kommandozeile geben Sie sie mit --trust oder %2=1.</translation>
    </message>
    <message>
        <source>SQL in the sandbox may not reach another file.</source>
        <translation>SQL in der Sandbox darf keine andere Datei erreichen.</translation>
    </message>
    <message>
        <source>%1 is longer than %2 days. Shorten it, or load the Stage in full.</source>
        <translation>%1 ist länger als %2 Tage. Verkürzen Sie den Wert, oder laden Sie die Stage vollständig.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>All Rows</source>
        <translation>Alle Zeilen</translation>
    </message>
    <message>
        <source>These settings may hold a secret, which a project never stores: %1. Remove them, or list those that hold none in the project&apos;s harmless-keys.</source>
        <translation>Diese Einstellungen können ein Geheimnis enthalten, das ein Projekt nie speichert: %1. Entfernen Sie sie, oder tragen Sie die unbedenklichen in harmless-keys des Projekts ein.</translation>
    </message>
    <message>
        <source>The value of %1 seems to hold a password or another secret. A project never stores one: give the name of a secret instead.</source>
        <translation>Der Wert von %1 scheint ein Passwort oder ein anderes Geheimnis zu enthalten. Ein Projekt speichert so etwas nie: Geben Sie stattdessen den Namen eines Geheimnisses an.</translation>
    </message>
    <message>
        <source>%1 must be off, or a number that is not negative, not &apos;%2&apos;.</source>
        <translation>%1 muss off oder eine nicht negative Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>Delivers the rows this far below the threshold again with every load: days for a date, seconds for a timestamp.</source>
        <translation>Liefert die Zeilen bis so weit unter dem Schwellenwert bei jedem Laden erneut: Tage bei einem Datum, Sekunden bei einem Zeitstempel.</translation>
    </message>
    <message>
        <source>Late Margin</source>
        <translation>Verspätungsspanne</translation>
    </message>
    <message>
        <source>A row that arrives this far below the threshold is still delivered, once. Unset: 10800 seconds for a timestamp, 2 days for a date, 10000 for a number. Or off.</source>
        <translation>Eine Zeile, die bis so weit unter dem Schwellenwert eintrifft, wird noch geliefert, und zwar einmal. Ohne Wert: 10800 Sekunden bei einem Zeitstempel, 2 Tage bei einem Datum, 10000 bei einer Zahl. Oder off.</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>Einmal</translation>
    </message>
    <message>
        <source>This link leads out of the project&apos;s folder. Remove it, or put a copy in its place.</source>
        <translation>Dieser Link führt aus dem Projektordner hinaus. Entfernen Sie ihn, oder legen Sie eine Kopie an seine Stelle.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and reads a term of the wider type %3. A load rounds its values, and fails on one that is too large. Widen it, unless that is meant.</source>
        <translation>„%1“ hat den Typ %2 und liest einen Term des breiteren Typs %3. Das Laden rundet seine Werte und scheitert an einem zu großen. Verbreitern Sie ihn, wenn das nicht gewollt ist.</translation>
    </message>
    <message>
        <source>The filter &apos;%1&apos; may be NULL, and such rows are read only by a load without a threshold. Set Rows Without Filter Value to Once if they matter.</source>
        <translation>Der Filter „%1“ kann NULL sein, und solche Zeilen liest nur ein Laden ohne Schwellenwert. Setzen Sie „Zeilen ohne Filterwert“ auf „Einmal“, wenn sie wichtig sind.</translation>
    </message>
    <message>
        <source>Nothing can be subtracted from a filter of type %1. Set %2 to 0, or unset it.</source>
        <translation>Von einem Filter des Typs %1 lässt sich nichts abziehen. Setzen Sie %2 auf 0, oder entfernen Sie den Wert.</translation>
    </message>
    <message>
        <source>The filter &apos;%1&apos; may be NULL, and such rows are read only by a range without bounds. Give it a default for NULL if they matter.</source>
        <translation>Der Filter „%1“ kann NULL sein, und solche Zeilen liest nur ein Bereich ohne Grenzen. Geben Sie ihm einen Ersatzwert für NULL, wenn sie wichtig sind.</translation>
    </message>
    <message>
        <source>The set &apos;%1&apos; left-joins the incremental Stage %2, whose values would turn to NULL with the next load. Begin the set with that Stage, or load it in full.</source>
        <translation>Das Set „%1“ verbindet die inkrementelle Stage %2 mit einem Left Join, ihre Werte würden also beim nächsten Laden zu NULL. Beginnen Sie das Set mit dieser Stage, oder laden Sie sie vollständig.</translation>
    </message>
    <message>
        <source>The set &apos;%1&apos; passes over a row of the incremental Stage %2 whose partner comes later. Use a left join, or join their Sources in one Stage.</source>
        <translation>Das Set „%1“ übergeht eine Zeile der inkrementellen Stage %2, deren Partner später kommt. Verwenden Sie einen Left Join, oder verbinden Sie ihre Quellen in einer Stage.</translation>
    </message>
    <message>
        <source>Rows set aside</source>
        <translation>Aussortierte Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln bad row(s) set aside. Tick &apos;Rows set aside&apos; to see why.</source>
        <translation>
            <numerusform>%Ln fehlerhafte Zeile aussortiert. „Aussortierte Zeilen“ zeigt den Grund.</numerusform>
            <numerusform>%Ln fehlerhafte Zeilen aussortiert. „Aussortierte Zeilen“ zeigt den Grund.</numerusform>
        </translation>
    </message>
    <message>
        <source>Since the load before: %1 new, %2 changed.</source>
        <translation>Seit dem Ladelauf davor: %1 neu, %2 geändert.</translation>
    </message>
    <message>
        <source>It is Virtual: its rows are computed from its inputs as they are now.</source>
        <translation>Es ist virtuell: Seine Zeilen werden aus dem jetzigen Stand seiner Eingaben berechnet.</translation>
    </message>
    <message>
        <source>When a version starts. With it, one load can bring many.</source>
        <translation>Wann eine Version beginnt. Damit kann ein Ladelauf mehrere bringen.</translation>
    </message>
    <message>
        <source>The source&apos;s flag for a deleted key.</source>
        <translation>Das Kennzeichen der Quelle für einen gelöschten Schlüssel.</translation>
    </message>
    <message>
        <source>The moment whose version of a member a row means.</source>
        <translation>Der Zeitpunkt, dessen Version eines Elements eine Zeile meint.</translation>
    </message>
    <message>
        <source>When the key takes effect.</source>
        <translation>Ab wann der Schlüssel wirksam ist.</translation>
    </message>
    <message>
        <source>When the key ceases to be in effect.</source>
        <translation>Ab wann der Schlüssel nicht mehr wirksam ist.</translation>
    </message>
    <message>
        <source>Not mapped: the load&apos;s timestamp</source>
        <translation>Keiner: Zeitstempel des Ladelaufs</translation>
    </message>
    <message>
        <source>Not mapped: the current version</source>
        <translation>Keiner: die aktuelle Version</translation>
    </message>
    <message>
        <source>Not mapped: no flag</source>
        <translation>Keiner: kein Kennzeichen</translation>
    </message>
    <message>
        <source>Further parent</source>
        <translation>Weiteres Elternobjekt</translation>
    </message>
    <message>
        <source>Satellites of %1</source>
        <translation>Satellites von %1</translation>
    </message>
    <message>
        <source>It has no Satellite with versions yet. Create one first.</source>
        <translation>Es hat noch keinen Satellite mit Versionen. Erstellen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>Drives</source>
        <translation>Führend</translation>
    </message>
    <message>
        <source>The project has none yet</source>
        <translation>Das Projekt hat noch keines</translation>
    </message>
    <message>
        <source>%1 from</source>
        <translation>%1 aus</translation>
    </message>
    <message>
        <source>a change makes a new version</source>
        <translation>eine Änderung ergibt eine neue Version</translation>
    </message>
    <message>
        <source>all versions show the latest value</source>
        <translation>alle Versionen zeigen den neuesten Wert</translation>
    </message>
    <message>
        <source>the first value stays</source>
        <translation>der erste Wert bleibt</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no historization. Use one of: %2.</source>
        <translation>„%1“ ist keine Historisierung. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>Historization</source>
        <translation>Historisierung</translation>
    </message>
    <message>
        <source>Aggregate</source>
        <translation>Aggregat</translation>
    </message>
    <message>
        <source>Time and Deletions</source>
        <translation>Zeit und Löschungen</translation>
    </message>
    <message>
        <source>Convert to Model Object…</source>
        <translation>In Modellobjekt umwandeln…</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Those of AutomateDV, with MD5</source>
        <translation>Die von AutomateDV, mit MD5</translation>
    </message>
    <message>
        <source>Hash Rules</source>
        <translation>Hash-Regeln</translation>
    </message>
    <message>
        <source>Hash Algorithm</source>
        <translation>Hash-Algorithmus</translation>
    </message>
    <message>
        <source>Deployment refuses other hash keys for a table that has rows.</source>
        <translation>Die Bereitstellung lehnt andere Hash-Schlüssel für eine Tabelle ab, die Zeilen hat.</translation>
    </message>
    <message>
        <source>From your source systems to Stages, a Data Vault or a star.</source>
        <translation>Von Ihren Quellsystemen zu Stages, einem Data Vault oder einem Sternschema.</translation>
    </message>
    <message>
        <source>The Reader could not be converted.</source>
        <translation>Der Reader konnte nicht umgewandelt werden.</translation>
    </message>
    <message>
        <source>Other Links</source>
        <translation>Weitere Links</translation>
    </message>
    <message>
        <source>Other Satellites</source>
        <translation>Weitere Satellites</translation>
    </message>
    <message>
        <source>Skipped, because their parents are not evident: %1</source>
        <translation>Übersprungen, weil ihre Elternobjekte nicht erkennbar sind: %1</translation>
    </message>
    <message>
        <source>It takes the place of the Reader, in all Views too.</source>
        <translation>Es tritt an die Stelle des Readers, auch in allen Ansichten.</translation>
    </message>
    <message>
        <source>A %1 has no terms of its own.</source>
        <translation>Der Typ %1 hat keine eigenen Terme.</translation>
    </message>
    <message>
        <source>Tick a term only if the key needs it beside the parents, such as a line number.</source>
        <translation>Haken Sie einen Term nur an, wenn der Schlüssel ihn neben den Elternobjekten braucht, etwa eine Positionsnummer.</translation>
    </message>
    <message>
        <source>Tick the Satellites whose versions it is to line up.</source>
        <translation>Haken Sie die Satellites an, deren Versionen einander zugeordnet werden sollen.</translation>
    </message>
    <message>
        <source>Each relationship looks up the surrogate key of a member. Add as many as you need, or none.</source>
        <translation>Jede Beziehung schlägt den Surrogatschlüssel eines Elements nach. Fügen Sie beliebig viele hinzu, oder keine.</translation>
    </message>
    <message>
        <source>Check which terms give each Hub&apos;s key. A role that drives has one set of partners at a time.</source>
        <translation>Prüfen Sie, welche Terme den Schlüssel jedes Hubs liefern. Eine führende Rolle hat zu jeder Zeit nur einen Satz von Partnern.</translation>
    </message>
    <message>
        <source>Check which terms give each Hub&apos;s key. A Hub can take part in several roles.</source>
        <translation>Prüfen Sie, welche Terme den Schlüssel jedes Hubs liefern. Ein Hub kann in mehreren Rollen teilnehmen.</translation>
    </message>
    <message>
        <source>Historization: %1</source>
        <translation>Historisierung: %1</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>A Data Vault with a mart on top. In three loads, members move, leave, return and arrive late.</source>
        <translation>Ein Data Vault mit einem Mart darüber. In drei Ladeläufen ziehen Mitglieder um, gehen, kehren zurück und kommen verspätet an.</translation>
    </message>
    <message>
        <source>Bike Hire</source>
        <translation>Fahrradverleih</translation>
    </message>
    <message>
        <source>A star with history. In three loads a station closes and reopens, and a rider arrives late.</source>
        <translation>Ein Sternschema mit Historie. In drei Ladeläufen schließt und öffnet eine Station, und ein Kunde kommt verspätet an.</translation>
    </message>
    <message>
        <source>The Reader &apos;%1&apos; lacks an input. Choose what it reads first.</source>
        <translation>Dem Reader „%1“ fehlt eine Eingabe. Wählen Sie zuerst, was er liest.</translation>
    </message>
    <message>
        <source>Two relationships have the role &apos;%1&apos;. Give one another role.</source>
        <translation>Zwei Beziehungen haben die Rolle „%1“. Geben Sie einer eine andere Rolle.</translation>
    </message>
    <message>
        <source>The schema of the Data Store.</source>
        <translation>Das Schema des Data Store.</translation>
    </message>
    <message>
        <source>Business Vault</source>
        <translation>Business Vault</translation>
    </message>
    <message>
        <source>The schema of the Business Vault.</source>
        <translation>Das Schema des Business Vault.</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Core</translation>
    </message>
    <message>
        <source>The schema of the Core.</source>
        <translation>Das Schema des Core.</translation>
    </message>
    <message>
        <source>Mart</source>
        <translation>Mart</translation>
    </message>
    <message>
        <source>The schema of the Mart.</source>
        <translation>Das Schema des Mart.</translation>
    </message>
    <message>
        <source>A %1 relates to one Hub or Link, and then to Satellites of it that have versions.</source>
        <translation>Der Typ %1 gehört zu einem Hub oder Link und dann zu dessen Satellites mit Versionen.</translation>
    </message>
    <message>
        <source>A %1 relates to one Hub twice, in two roles.</source>
        <translation>Der Typ %1 gehört zweimal zu einem Hub, in zwei Rollen.</translation>
    </message>
    <message>
        <source>A %1 relates to objects of the type %2.</source>
        <translation>Der Typ %1 gehört zu Objekten des Typs %2.</translation>
    </message>
    <message>
        <source>Bad Rows</source>
        <translation>Fehlerhafte Zeilen</translation>
    </message>
    <message>
        <source>Virtual: views only. Cached: a table that each load empties and refills.</source>
        <translation>Virtuell: nur Views. Cached: eine Tabelle, die jeder Ladelauf leert und neu füllt.</translation>
    </message>
    <message>
        <source>Driving Key</source>
        <translation>Driving Key</translation>
    </message>
    <message>
        <source>The roles that have only one set of partners at a time.</source>
        <translation>Die Rollen, die zu jeder Zeit nur einen Satz von Partnern haben.</translation>
    </message>
    <message>
        <source>Load Strategy</source>
        <translation>Ladestrategie</translation>
    </message>
    <message>
        <source>Replace: each load gives all rows. Merge: by business key. Append: only new business keys.</source>
        <translation>Ersetzen: Jeder Ladelauf liefert alle Zeilen. Zusammenführen: nach Geschäftsschlüssel. Anhängen: nur neue Geschäftsschlüssel.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>Append</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Look-up</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>Which version of a member a row points at: the one at its BG_EffectiveTimestamp, or the one that is current when it is loaded.</source>
        <translation>Auf welche Version eines Elements eine Zeile zeigt: die zu ihrem BG_EffectiveTimestamp oder die beim Laden aktuelle.</translation>
    </message>
    <message>
        <source>Effective</source>
        <translation>Zum Stichzeitpunkt</translation>
    </message>
    <message>
        <source>Delete Detection</source>
        <translation>Löscherkennung</translation>
    </message>
    <message>
        <source>Full set: a key that the input lacks counts as deleted.</source>
        <translation>Vollbestand: Ein Schlüssel, der in der Eingabe fehlt, gilt als gelöscht.</translation>
    </message>
    <message>
        <source>Full set</source>
        <translation>Vollbestand</translation>
    </message>
    <message>
        <source>Allow Empty Input</source>
        <translation>Leere Eingabe erlauben</translation>
    </message>
    <message>
        <source>With Full set, an empty set deletes its keys instead of failing the load.</source>
        <translation>Bei Vollbestand löscht ein leeres Set seine Schlüssel, statt den Ladelauf scheitern zu lassen.</translation>
    </message>
    <message>
        <source>Complete Sets</source>
        <translation>Vollständige Mengen</translation>
    </message>
    <message>
        <source>Confirms that a load which brings one of a key&apos;s rows brings them all.</source>
        <translation>Bestätigt, dass ein Ladelauf, der eine Zeile eines Schlüssels bringt, alle bringt.</translation>
    </message>
    <message>
        <source>Fail: the load changes nothing. Set aside: they go to an error table, and the rest is loaded.</source>
        <translation>Scheitern: Der Ladelauf ändert nichts. Aussortieren: Sie kommen in eine Fehlertabelle, und der Rest wird geladen.</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>Scheitern</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Aussortieren</translation>
    </message>
    <message>
        <source>Store Entities</source>
        <translation>Store Entities</translation>
    </message>
    <message>
        <source>Keeps every version of a business key&apos;s values.</source>
        <translation>Bewahrt jede Version der Werte eines Geschäftsschlüssels.</translation>
    </message>
    <message>
        <source>Store Composites</source>
        <translation>Store Composites</translation>
    </message>
    <message>
        <source>Joins, filters or aggregates other objects.</source>
        <translation>Verknüpft, filtert oder aggregiert andere Objekte.</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Keeps every combination of two or more Hubs that was ever delivered.</source>
        <translation>Bewahrt jede Kombination von zwei oder mehr Hubs, die je geliefert wurde.</translation>
    </message>
    <message>
        <source>Same-As Link</source>
        <translation>Same-As Link</translation>
    </message>
    <message>
        <source>Same-As Links</source>
        <translation>Same-As Links</translation>
    </message>
    <message>
        <source>Tells which keys of one Hub mean the same.</source>
        <translation>Sagt, welche Schlüssel eines Hubs dasselbe bedeuten.</translation>
    </message>
    <message>
        <source>Hierarchical Links</source>
        <translation>Hierarchical Links</translation>
    </message>
    <message>
        <source>Tells which key of a Hub lies under which.</source>
        <translation>Sagt, welcher Schlüssel eines Hubs unter welchem liegt.</translation>
    </message>
    <message>
        <source>Driving Key Links</source>
        <translation>Driving Key Links</translation>
    </message>
    <message>
        <source>Keeps which partners the driving Hubs had when.</source>
        <translation>Bewahrt, wann die führenden Hubs welche Partner hatten.</translation>
    </message>
    <message>
        <source>Keeps every version of the values of a Hub&apos;s or Link&apos;s keys.</source>
        <translation>Bewahrt jede Version der Werte zu den Schlüsseln eines Hubs oder Links.</translation>
    </message>
    <message>
        <source>Multi-Active Satellites</source>
        <translation>Multi-Active Satellites</translation>
    </message>
    <message>
        <source>Keeps every version of a key&apos;s whole set of rows.</source>
        <translation>Bewahrt jede Version der gesamten Zeilenmenge eines Schlüssels.</translation>
    </message>
    <message>
        <source>Effectivity Satellites</source>
        <translation>Effectivity Satellites</translation>
    </message>
    <message>
        <source>Keeps every version of the period in which a key is in effect.</source>
        <translation>Bewahrt jede Version des Zeitraums, in dem ein Schlüssel wirksam ist.</translation>
    </message>
    <message>
        <source>Status Tracking Satellites</source>
        <translation>Status Tracking Satellites</translation>
    </message>
    <message>
        <source>Notes when a key appears and when it is deleted.</source>
        <translation>Vermerkt, wann ein Schlüssel erscheint und wann er gelöscht wird.</translation>
    </message>
    <message>
        <source>Record Tracking Satellites</source>
        <translation>Record Tracking Satellites</translation>
    </message>
    <message>
        <source>Notes each load that delivers a key.</source>
        <translation>Vermerkt jeden Ladelauf, der einen Schlüssel liefert.</translation>
    </message>
    <message>
        <source>Non-Historized Satellites</source>
        <translation>Non-Historized Satellites</translation>
    </message>
    <message>
        <source>Keeps values that never change.</source>
        <translation>Bewahrt Werte, die sich nie ändern.</translation>
    </message>
    <message>
        <source>Reference Tables</source>
        <translation>Reference Tables</translation>
    </message>
    <message>
        <source>Keeps each business key with its latest values.</source>
        <translation>Bewahrt jeden Geschäftsschlüssel mit seinen neuesten Werten.</translation>
    </message>
    <message>
        <source>PIT</source>
        <translation>PIT</translation>
    </message>
    <message>
        <source>PITs</source>
        <translation>PITs</translation>
    </message>
    <message>
        <source>Tells for each moment which version of each Satellite was valid.</source>
        <translation>Sagt für jeden Zeitpunkt, welche Version jedes Satellites gültig war.</translation>
    </message>
    <message>
        <source>Raw Vault Composite</source>
        <translation>Raw Vault Composite</translation>
    </message>
    <message>
        <source>Raw Vault Composites</source>
        <translation>Raw Vault Composites</translation>
    </message>
    <message>
        <source>Business PIT</source>
        <translation>Business PIT</translation>
    </message>
    <message>
        <source>Business PITs</source>
        <translation>Business PITs</translation>
    </message>
    <message>
        <source>Entities</source>
        <translation>Entities</translation>
    </message>
    <message>
        <source>Keeps every version of a dimension&apos;s members, each with a surrogate key.</source>
        <translation>Bewahrt jede Version der Elemente einer Dimension, jede mit einem Surrogatschlüssel.</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Facts</translation>
    </message>
    <message>
        <source>Holds events, each with the surrogate keys of its members.</source>
        <translation>Enthält Ereignisse, jedes mit den Surrogatschlüsseln seiner Elemente.</translation>
    </message>
    <message>
        <source>Core Composites</source>
        <translation>Core Composites</translation>
    </message>
    <message>
        <source>Mart Dimension</source>
        <translation>Mart Dimension</translation>
    </message>
    <message>
        <source>Mart Dimensions</source>
        <translation>Mart Dimensions</translation>
    </message>
    <message>
        <source>Mart Fact</source>
        <translation>Mart Fact</translation>
    </message>
    <message>
        <source>Mart Facts</source>
        <translation>Mart Facts</translation>
    </message>
    <message>
        <source>Each load reads only new rows. %1</source>
        <translation>Jeder Ladelauf liest nur neue Zeilen. %1</translation>
    </message>
    <message>
        <source>Full set would delete all others. Unset it, or map BG_IsDeleted.</source>
        <translation>Vollbestand würde alle anderen löschen. Schalten Sie ihn aus, oder ordnen Sie BG_IsDeleted zu.</translation>
    </message>
    <message>
        <source>Replace would drop all others. Choose Merge or Append.</source>
        <translation>Ersetzen würde alle anderen verwerfen. Wählen Sie Zusammenführen oder Anhängen.</translation>
    </message>
    <message>
        <source>Cached would drop them before they are read. Choose Virtual.</source>
        <translation>Cached würde sie verwerfen, bevor sie gelesen sind. Wählen Sie Virtuell.</translation>
    </message>
    <message>
        <source>An aggregate would miss all others. Read an object that keeps them.</source>
        <translation>Einem Aggregat würden alle anderen fehlen. Lesen Sie ein Objekt, das sie bewahrt.</translation>
    </message>
    <message>
        <source>A key would lose its other rows. Load in full, or confirm Complete Sets.</source>
        <translation>Ein Schlüssel würde seine anderen Zeilen verlieren. Laden Sie vollständig, oder bestätigen Sie „Vollständige Mengen“.</translation>
    </message>
    <message>
        <source>The Driving Key must name some of the roles, but not all: %1.</source>
        <translation>Der Driving Key muss einige der Rollen nennen, aber nicht alle: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has versions. Map %2 to say which one a row means, or set Look-up to Current.</source>
        <translation>„%1“ hat Versionen. Ordnen Sie %2 zu, um zu sagen, welche eine Zeile meint, oder setzen Sie Nachschlagen auf Aktuell.</translation>
    </message>
    <message>
        <source>A %1 has no historization by term. Set that of &apos;%2&apos; to scd2.</source>
        <translation>Der Typ %1 hat keine Historisierung je Term. Setzen Sie die von „%2“ auf scd2.</translation>
    </message>
    <message>
        <source>Only a Composite aggregates. Unmark the term &apos;%1&apos;.</source>
        <translation>Nur ein Composite aggregiert. Entfernen Sie die Markierung des Terms „%1“.</translation>
    </message>
    <message>
        <source>The term &apos;%1&apos; aggregates. Map it to an expression such as SUM(s1.Amount).</source>
        <translation>Der Term „%1“ aggregiert. Ordnen Sie ihm einen Ausdruck wie SUM(s1.Amount) zu.</translation>
    </message>
    <message>
        <source>Two default terms are called &apos;%1&apos;. Give a relationship another role.</source>
        <translation>Zwei Standardterme heißen „%1“. Geben Sie einer Beziehung eine andere Rolle.</translation>
    </message>
    <message>
        <source>The set &apos;%1&apos; does not map &apos;%2&apos;, though another set does. Map it.</source>
        <translation>Das Set „%1“ ordnet „%2“ nicht zu, ein anderes Set aber schon. Ordnen Sie es zu.</translation>
    </message>
    <message>
        <source>It maps neither %1 nor %2, so both stay NULL. Map them.</source>
        <translation>Weder %1 noch %2 ist zugeordnet, daher bleiben beide NULL. Ordnen Sie sie zu.</translation>
    </message>
    <message>
        <source>Only the Load Strategy Merge removes rows. Choose it, or leave deletions out.</source>
        <translation>Nur die Ladestrategie Zusammenführen entfernt Zeilen. Wählen Sie sie, oder verzichten Sie auf Löschungen.</translation>
    </message>
    <message>
        <source>Create a View per Schema</source>
        <translation>Eine Ansicht je Schema erstellen</translation>
    </message>
    <message>
        <source>The Views could not be created.</source>
        <translation>Die Ansichten konnten nicht erstellt werden.</translation>
    </message>
    <message numerus="yes">
        <source>The schemas have %n View(s).</source>
        <translation>
            <numerusform>Die Schemas haben %n Ansicht.</numerusform>
            <numerusform>Die Schemas haben %n Ansichten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Name of an object, a term or a command</source>
        <translation>Name eines Objekts, Terms oder Befehls</translation>
    </message>
    <message>
        <source>Term of %1 &apos;%2&apos;</source>
        <translation>Term von %1 „%2“</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation>Als CSV speichern</translation>
    </message>
    <message>
        <source>The rows could not be saved.</source>
        <translation>Die Zeilen konnten nicht gespeichert werden.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln row(s) in %1.</source>
        <translation>
            <numerusform>%Ln Zeile in %1 gespeichert.</numerusform>
            <numerusform>%Ln Zeilen in %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Server (%1)</source>
        <translation>Server (%1)</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>As of</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Shows the rows that were valid at this moment, in UTC.</source>
        <translation>Zeigt die Zeilen, die zu diesem Zeitpunkt (UTC) gültig waren.</translation>
    </message>
    <message>
        <source>As of…</source>
        <translation>Stand vom…</translation>
    </message>
    <message>
        <source>The last load ran on a server. This page shows the sandbox.</source>
        <translation>Der letzte Ladelauf lief auf einem Server. Diese Seite zeigt die Sandbox.</translation>
    </message>
    <message>
        <source>It is incremental, and holds only what the last load read.</source>
        <translation>Sie ist inkrementell und enthält nur, was der letzte Ladelauf gelesen hat.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln row(s) as of %2.</source>
        <translation>
            <numerusform>%1: %Ln Zeile zum Stand %2.</numerusform>
            <numerusform>%1: %Ln Zeilen zum Stand %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more value(s)</source>
        <translation>
            <numerusform>und %n weiterer Wert</numerusform>
            <numerusform>und %n weitere Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Seit %1</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>A double click shows the result as of then.</source>
        <translation>Ein Doppelklick zeigt das Ergebnis zu diesem Stand.</translation>
    </message>
    <message numerus="yes">
        <source>Marked %n term(s) as personal: see Model &gt; Personal Data.</source>
        <translation>
            <numerusform>%n Term als personenbezogen markiert: siehe Modell &gt; Personenbezogene Daten.</numerusform>
            <numerusform>%n Terme als personenbezogen markiert: siehe Modell &gt; Personenbezogene Daten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Discover a File…</source>
        <translation>Datei einlesen…</translation>
    </message>
    <message>
        <source>Workbook</source>
        <translation>Arbeitsmappe</translation>
    </message>
    <message>
        <source>Backslash Escapes</source>
        <translation>Backslash maskiert</translation>
    </message>
    <message>
        <source>Trim Spaces</source>
        <translation>Leerzeichen kürzen</translation>
    </message>
    <message>
        <source>Header Row</source>
        <translation>Zeile des Kopfs</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Fußzeilen</translation>
    </message>
    <message>
        <source>NULL Markers</source>
        <translation>NULL-Marken</translation>
    </message>
    <message>
        <source>Keep Empty Texts</source>
        <translation>Leere Texte behalten</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Then propose the warehouse: %1</source>
        <translation>Danach das Warehouse vorschlagen: %1</translation>
    </message>
    <message>
        <source>Tick Tables Only</source>
        <translation>Nur Tabellen anhaken</translation>
    </message>
    <message>
        <source>CSV, xlsx, JSON Lines or Parquet</source>
        <translation>CSV, xlsx, JSON Lines oder Parquet</translation>
    </message>
    <message>
        <source>Scripts, databases and data files</source>
        <translation>Skripte, Datenbanken und Datendateien</translation>
    </message>
    <message>
        <source>Choose what to discover</source>
        <translation>Wählen Sie, was eingelesen werden soll</translation>
    </message>
    <message>
        <source>The last edit is still being checked.</source>
        <translation>Die letzte Änderung wird noch geprüft.</translation>
    </message>
    <message>
        <source>Checking the project</source>
        <translation>Projekt wird geprüft</translation>
    </message>
    <message>
        <source>Names the system that a row comes from.</source>
        <translation>Nennt das System, aus dem eine Zeile stammt.</translation>
    </message>
    <message>
        <source>With a mapping, the load is incremental.</source>
        <translation>Mit einer Zuordnung wird inkrementell geladen.</translation>
    </message>
    <message>
        <source>Personal</source>
        <translation>Persönlich</translation>
    </message>
    <message>
        <source>Platform Type</source>
        <translation>Plattformtyp</translation>
    </message>
    <message>
        <source>It is made of a term that is marked as personal data.</source>
        <translation>Er entsteht aus einem Term, der als personenbezogen markiert ist.</translation>
    </message>
    <message>
        <source>To write an expression, begin with =.</source>
        <translation>Einen Ausdruck beginnen Sie mit =.</translation>
    </message>
    <message>
        <source>Add a self-test</source>
        <translation>Selbsttest beilegen</translation>
    </message>
    <message>
        <source>A script that tries the generated code on your own server, in a scratch schema.</source>
        <translation>Ein Skript, das den generierten Code auf Ihrem Server in einem eigenen Schema erprobt.</translation>
    </message>
    <message>
        <source>Model diagram</source>
        <translation>Modelldiagramm</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Verweis</translation>
    </message>
    <message>
        <source>Suggested foreign key</source>
        <translation>Vorgeschlagener Fremdschlüssel</translation>
    </message>
    <message>
        <source>Focus on the Selected Object</source>
        <translation>Auf das ausgewählte Objekt beschränken</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>The way of the rows through all layers</source>
        <translation>Der Weg der Zeilen durch alle Schichten</translation>
    </message>
    <message>
        <source>The model diagram: keys and relationships within a layer</source>
        <translation>Das Modelldiagramm: Schlüssel und Beziehungen innerhalb einer Schicht</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Only &apos;%1&apos; and its neighbours are shown.</source>
        <translation>Nur &apos;%1&apos; und seine Nachbarn werden gezeigt.</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>No section holds all these words. The manual is in English.</source>
        <translation>Kein Abschnitt enthält alle diese Wörter. Das Handbuch ist auf Englisch.</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Personal Data</source>
        <translation>Personenbezogene Daten</translation>
    </message>
    <message>
        <source>Tick the source terms that hold personal data. All that is made of them counts as personal too, and the documentation says so.</source>
        <translation>Haken Sie die Quellterme an, die personenbezogene Daten enthalten. Alles, was daraus entsteht, gilt ebenfalls als personenbezogen, und die Dokumentation weist es aus.</translation>
    </message>
    <message>
        <source>Find more terms</source>
        <translation>Weitere Terme suchen</translation>
    </message>
    <message>
        <source>All terms</source>
        <translation>Alle Terme</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Term</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Auswirkung</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Only mark them</source>
        <translation>Nur markieren</translation>
    </message>
    <message>
        <source>Leave them out of every Stage</source>
        <translation>In jeder Stage weglassen</translation>
    </message>
    <message>
        <source>Blank them in every Stage</source>
        <translation>In jeder Stage leeren</translation>
    </message>
    <message>
        <source>Suggest</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>Ticks the terms whose names speak of personal data.</source>
        <translation>Hakt die Terme an, deren Namen auf personenbezogene Daten deuten.</translation>
    </message>
    <message>
        <source>A mark alone changes no load.</source>
        <translation>Eine Markierung allein ändert keinen Ladelauf.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln term(s) marked.</source>
        <translation>
            <numerusform>%Ln Term markiert.</numerusform>
            <numerusform>%Ln Terme markiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Not all terms are listed: search for the others.</source>
        <translation>Nicht alle Terme sind aufgeführt: Suchen Sie nach den übrigen.</translation>
    </message>
    <message>
        <source>Personal Data…</source>
        <translation>Personenbezogene Daten…</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>filter values</source>
        <translation>Filterwerte</translation>
    </message>
    <message>
        <source>Exists already.</source>
        <translation>Besteht bereits.</translation>
    </message>
    <message>
        <source>Proposed objects</source>
        <translation>Vorgeschlagene Objekte</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Flattened</source>
        <translation>Aufgenommen</translation>
    </message>
    <message>
        <source>Not placed</source>
        <translation>Nicht platziert</translation>
    </message>
    <message>
        <source>Nothing new.</source>
        <translation>Nichts Neues.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) not placed.</source>
        <translation>
            <numerusform>%n Tabelle nicht platziert.</numerusform>
            <numerusform>%n Tabellen nicht platziert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fact Tables…</source>
        <translation>Faktentabellen…</translation>
    </message>
    <message>
        <source>Propose a Warehouse</source>
        <translation>Warehouse vorschlagen</translation>
    </message>
    <message>
        <source>Diagram of the proposal</source>
        <translation>Diagramm des Vorschlags</translation>
    </message>
    <message>
        <source>Made from the keys of your tables. Untick what you do not want, and double-click a name to change it.</source>
        <translation>Aus den Schlüsseln Ihrer Tabellen. Wählen Sie ab, was Sie nicht wollen; ein Doppelklick ändert einen Namen.</translation>
    </message>
    <message>
        <source>The project has objects of another architecture.</source>
        <translation>Das Projekt hat Objekte einer anderen Architektur.</translation>
    </message>
    <message>
        <source>The selection</source>
        <translation>Die Auswahl</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>Alle Tabellen</translation>
    </message>
    <message>
        <source>How the table is kept</source>
        <translation>Wie die Tabelle bewahrt wird</translation>
    </message>
    <message>
        <source>Keep as its keys say</source>
        <translation>Nach ihren Schlüsseln</translation>
    </message>
    <message>
        <source>Keep as a Hub</source>
        <translation>Als Hub</translation>
    </message>
    <message>
        <source>Keep as a Reference Table</source>
        <translation>Als Reference Table</translation>
    </message>
    <message>
        <source>Proposing…</source>
        <translation>Vorschlag wird erstellt…</translation>
    </message>
    <message>
        <source>Nothing could be proposed.</source>
        <translation>Es konnte nichts vorgeschlagen werden.</translation>
    </message>
    <message numerus="yes">
        <source>It has %n error(s) to mend afterwards, such as: %1</source>
        <translation>
            <numerusform>Danach ist %n Fehler zu beheben: %1</numerusform>
            <numerusform>Danach sind %n Fehler zu beheben, etwa: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Fact Tables</source>
        <translation>Faktentabellen</translation>
    </message>
    <message>
        <source>Propose</source>
        <translation>Vorschlagen</translation>
    </message>
    <message>
        <source>The objects could not be created.</source>
        <translation>Die Objekte konnten nicht erstellt werden.</translation>
    </message>
    <message>
        <source>Created: %1</source>
        <translation>Erstellt: %1</translation>
    </message>
    <message>
        <source>Propose…</source>
        <translation>Vorschlagen…</translation>
    </message>
    <message>
        <source>Only lands the sources&apos; rows.</source>
        <translation>Übernimmt nur die Zeilen der Quellen.</translation>
    </message>
    <message>
        <source>Keeps each table&apos;s history.</source>
        <translation>Bewahrt die Historie jeder Tabelle.</translation>
    </message>
    <message>
        <source>Hubs, Links and Satellites.</source>
        <translation>Hubs, Links und Satellites.</translation>
    </message>
    <message>
        <source>Facts amid their dimensions.</source>
        <translation>Fakten inmitten ihrer Dimensionen.</translation>
    </message>
    <message>
        <source>Start from a File…</source>
        <translation>Mit einer Datei beginnen…</translation>
    </message>
    <message>
        <source>A script, a SQLite database or data files become a warehouse.</source>
        <translation>Aus einem Skript, einer SQLite-Datenbank oder Datendateien wird ein Warehouse.</translation>
    </message>
    <message>
        <source>Another database (postgres_fdw)</source>
        <translation>Andere Datenbank (postgres_fdw)</translation>
    </message>
    <message>
        <source>Help on This Panel</source>
        <translation>Hilfe zu diesem Bereich</translation>
    </message>
    <message>
        <source>Select rows to give them other properties, or to drop them.</source>
        <translation>Wählen Sie Zeilen aus, um ihnen andere Eigenschaften zu geben oder sie zu entfernen.</translation>
    </message>
    <message>
        <source>Drop Rows</source>
        <translation>Zeilen entfernen</translation>
    </message>
    <message>
        <source>Naming Rule…</source>
        <translation>Namensregel…</translation>
    </message>
    <message>
        <source>Renames the objects and all their terms.</source>
        <translation>Benennt die Objekte und alle ihre Terme um.</translation>
    </message>
    <message>
        <source>Renaming</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>At least one row must stay. To create nothing, choose Cancel.</source>
        <translation>Mindestens eine Zeile muss bleiben. Um nichts zu erstellen, wählen Sie Abbrechen.</translation>
    </message>
    <message>
        <source>Foreign and unique keys could not be read: %1</source>
        <translation>Fremdschlüssel und eindeutige Schlüssel konnten nicht gelesen werden: %1</translation>
    </message>
    <message>
        <source>Personal data</source>
        <translation>Personenbezogene Daten</translation>
    </message>
    <message>
        <source>Relationships: %1</source>
        <translation>Beziehungen: %1</translation>
    </message>
    <message>
        <source>A dashed line is a foreign key that follows only from names and types.</source>
        <translation>Eine gestrichelte Linie ist ein Fremdschlüssel, der nur aus Namen und Typen folgt.</translation>
    </message>
    <message>
        <source>Search objects, columns and descriptions</source>
        <translation>Objekte, Spalten und Beschreibungen durchsuchen</translation>
    </message>
    <message>
        <source>Model objects: %1</source>
        <translation>Modellobjekte: %1</translation>
    </message>
    <message>
        <source>&apos;%1&apos; keeps no earlier state of its rows.</source>
        <translation>„%1“ behält keinen früheren Stand seiner Zeilen.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no moment. Write it like 2026-10-28 08:00.</source>
        <translation>„%1“ ist kein Zeitpunkt. Schreiben Sie ihn wie 2026-10-28 08:00.</translation>
    </message>
    <message>
        <source>Give one value for each part of the key: %1.</source>
        <translation>Geben Sie für jeden Teil des Schlüssels einen Wert an: %1.</translation>
    </message>
    <message>
        <source>First seen</source>
        <translation>Erstmals gesehen</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Returned</source>
        <translation>Zurückgekehrt</translation>
    </message>
    <message>
        <source>Delivered again</source>
        <translation>Erneut geliefert</translation>
    </message>
    <message>
        <source>In the sandbox, %1 cannot take &apos;%2&apos;.</source>
        <translation>In der Sandbox kann %1 „%2“ nicht verarbeiten.</translation>
    </message>
    <message>
        <source>1 term</source>
        <translation>1 Term</translation>
    </message>
    <message>
        <source>%1 terms</source>
        <translation>%1 Terme</translation>
    </message>
    <message>
        <source>It has more keys than the limit of %1.</source>
        <translation>Sie hat mehr Schlüssel als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The database made up the name %1, so it is not known which key is dropped. All are kept.</source>
        <translation>Den Namen %1 hat die Datenbank vergeben, daher ist unbekannt, welcher Schlüssel gelöscht wird. Alle bleiben erhalten.</translation>
    </message>
    <message>
        <source>%1 is not a column of %2.</source>
        <translation>%1 ist keine Spalte von %2.</translation>
    </message>
    <message>
        <source>It does not fit the key of %1.</source>
        <translation>Er passt nicht zum Schlüssel von %1.</translation>
    </message>
    <message>
        <source>The key on %1 is left out. %2</source>
        <translation>Der Schlüssel auf %1 wird weggelassen. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no known encoding. Give a name such as utf-8, windows-1250 or shift_jis.</source>
        <translation>„%1“ ist keine bekannte Kodierung. Geben Sie einen Namen wie utf-8, windows-1250 oder shift_jis an.</translation>
    </message>
    <message>
        <source>This is not UTF-8, and the text does not tell its encoding. Set the encoding, such as windows-1252 or shift_jis.</source>
        <translation>Das ist kein UTF-8, und der Text verrät seine Kodierung nicht. Legen Sie die Kodierung fest, etwa windows-1252 oder shift_jis.</translation>
    </message>
    <message>
        <source>The encoding is taken to be %1, which gives &apos;%2&apos;. Set it if that is wrong.</source>
        <translation>Als Kodierung wird %1 angenommen; das ergibt „%2“. Legen Sie sie fest, wenn das falsch ist.</translation>
    </message>
    <message>
        <source>There is a zero byte, which text does not have. For UTF-16 without a byte-order mark, set the encoding to utf-16le or utf-16be.</source>
        <translation>Hier steht ein Nullbyte, das in Text nicht vorkommt. Legen Sie für UTF-16 ohne Byte-Order-Mark die Kodierung utf-16le oder utf-16be fest.</translation>
    </message>
    <message>
        <source>The text is not valid %1. Correct it, or discover it with its encoding.</source>
        <translation>Der Text ist kein gültiges %1. Korrigieren Sie ihn oder lesen Sie ihn mit seiner Kodierung ein.</translation>
    </message>
    <message>
        <source>The file now ends with what looks like a footer, and not like a row. Discover it again.</source>
        <translation>Die Datei endet jetzt mit etwas, das wie eine Fußzeile und nicht wie Daten aussieht. Lesen Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>The key &apos;%1&apos; is new, and no line has &apos;%2&apos;. Discover the file again.</source>
        <translation>Der Schlüssel „%1“ ist neu, und keine Zeile hat „%2“. Lesen Sie die Datei erneut ein.</translation>
    </message>
    <message>
        <source>This line names none of the columns. The header is missing, or its names or delimiter have changed. Discover the file again.</source>
        <translation>Diese Zeile nennt keine der Spalten. Die Kopfzeile fehlt, oder ihre Namen oder ihr Trennzeichen haben sich geändert. Lesen Sie die Datei erneut ein.</translation>
    </message>
    <message>
        <source>The header lacks these columns: %1. It has: %2. Discover the file again.</source>
        <translation>In der Kopfzeile fehlen diese Spalten: %1. Sie enthält: %2. Lesen Sie die Datei erneut ein.</translation>
    </message>
    <message>
        <source>This line is taken for a remark, and not read: %1</source>
        <translation>Diese Zeile gilt als Anmerkung und wird nicht gelesen: %1</translation>
    </message>
    <message>
        <source>The sheet &apos;%1&apos; is empty.</source>
        <translation>Das Blatt „%1“ ist leer.</translation>
    </message>
    <message>
        <source>The footer of this Parquet file is encrypted.</source>
        <translation>Der Footer dieser Parquet-Datei ist verschlüsselt.</translation>
    </message>
    <message>
        <source>The footer of this Parquet file is larger than the limit of 64 MB.</source>
        <translation>Der Footer dieser Parquet-Datei überschreitet die Grenze von 64 MB.</translation>
    </message>
    <message>
        <source>This is not a Parquet file, or it is damaged or cut off.</source>
        <translation>Das ist keine Parquet-Datei, oder sie ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Column %1 has no name of its own.</source>
        <translation>Spalte %1 hat keinen eigenen Namen.</translation>
    </message>
    <message>
        <source>This line is taken for a footer, and not read: %1</source>
        <translation>Diese Zeile gilt als Fußzeile und wird nicht gelesen: %1</translation>
    </message>
    <message>
        <source>Its columns differ from those of %1. A folder is one Source, so name files with other columns one by one, or set a pattern.</source>
        <translation>Ihre Spalten weichen von denen in %1 ab. Ein Ordner ist eine Quelle; nennen Sie Dateien mit anderen Spalten einzeln oder legen Sie ein Muster fest.</translation>
    </message>
    <message>
        <source>A space now follows each delimiter. Discover the file again.</source>
        <translation>Auf jedes Trennzeichen folgt jetzt ein Leerzeichen. Lesen Sie die Datei erneut ein.</translation>
    </message>
    <message>
        <source>This row has a value left of the table.</source>
        <translation>Diese Zeile hat einen Wert links von der Tabelle.</translation>
    </message>
    <message>
        <source>Quotes make one row of lines %1 to %2, though each looks like a row. Discover the file with its quote set, or set to none.</source>
        <translation>Anführungszeichen fassen die Zeilen %1 bis %2 zusammen, obwohl jede wie eine eigene aussieht. Lesen Sie die Datei mit festgelegtem oder ohne Anführungszeichen ein.</translation>
    </message>
    <message>
        <source>This row repeats the header.</source>
        <translation>Diese Zeile wiederholt die Kopfzeile.</translation>
    </message>
    <message>
        <source>A quoted field in this row goes on behind its closing quote. Double the quotes inside it, or discover the file with backslash escapes or without quotes.</source>
        <translation>Ein Feld dieser Zeile geht hinter seinem schließenden Anführungszeichen weiter. Verdoppeln Sie die Anführungszeichen darin oder lesen Sie die Datei mit Backslash-Maskierung oder ohne Anführungszeichen ein.</translation>
    </message>
    <message>
        <source>The quotes do not enclose fields, so they are read as text.</source>
        <translation>Die Anführungszeichen umschließen keine Felder und werden daher als Text gelesen.</translation>
    </message>
    <message>
        <source>This is a Parquet file, not a text file.</source>
        <translation>Das ist eine Parquet-Datei, keine Textdatei.</translation>
    </message>
    <message>
        <source>This is a workbook or a zip archive, not a text file.</source>
        <translation>Das ist eine Arbeitsmappe oder ein Zip-Archiv, keine Textdatei.</translation>
    </message>
    <message>
        <source>This file is compressed, and not just with gzip. Unpack it first.</source>
        <translation>Diese Datei ist komprimiert, und nicht nur mit gzip. Entpacken Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The gzip file is damaged or cut off.</source>
        <translation>Die gzip-Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is read as text. If it stands for no value, set it as a NULL marker.</source>
        <translation>„%1“ wird als Text gelesen. Legen Sie es als NULL-Marke fest, wenn es für keinen Wert steht.</translation>
    </message>
    <message>
        <source>Both an empty field and a pair of quotes are read as NULL. Keep empty texts to tell them apart.</source>
        <translation>Ein leeres Feld und ein Paar Anführungszeichen werden beide als NULL gelesen. Behalten Sie leere Texte, um sie zu unterscheiden.</translation>
    </message>
    <message>
        <source>It stays text, because numbers such as &apos;%1&apos; are written as text, or with a unit.</source>
        <translation>Sie bleibt Text, weil Zahlen wie „%1“ als Text oder mit einer Einheit geschrieben sind.</translation>
    </message>
    <message>
        <source>The workbook&apos;s texts cannot be kept in a temporary file: %1</source>
        <translation>Die Texte der Arbeitsmappe lassen sich nicht in einer temporären Datei ablegen: %1</translation>
    </message>
    <message>
        <source>A cell is longer than the limit of 16 MB.</source>
        <translation>Eine Zelle überschreitet die Grenze von 16 MB.</translation>
    </message>
    <message>
        <source>A formula in this row has no stored value. Open the workbook in a spreadsheet, and save it.</source>
        <translation>Eine Formel dieser Zeile hat keinen gespeicherten Wert. Öffnen Sie die Arbeitsmappe in einer Tabellenkalkulation und speichern Sie sie.</translation>
    </message>
    <message>
        <source>The workbook has no sheet &apos;%1&apos;. It has: %2. Discover it again.</source>
        <translation>Die Arbeitsmappe hat kein Blatt „%1“. Sie enthält: %2. Lesen Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>This archive is not an xlsx workbook. Unpack it, or save it as xlsx.</source>
        <translation>Dieses Archiv ist keine xlsx-Arbeitsmappe. Entpacken Sie es oder speichern Sie es als xlsx.</translation>
    </message>
    <message>
        <source>This is not an xlsx workbook.</source>
        <translation>Das ist keine xlsx-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>The workbook is damaged or cut off.</source>
        <translation>Die Arbeitsmappe ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>The workbook is damaged in %1.</source>
        <translation>Die Arbeitsmappe ist in %1 beschädigt.</translation>
    </message>
    <message>
        <source>A part of the workbook unpacks to more than the limit of 4 GB.</source>
        <translation>Ein Teil der Arbeitsmappe überschreitet entpackt die Grenze von 4 GB.</translation>
    </message>
    <message>
        <source>This is an old xls workbook, or one with a password. Save it as a plain xlsx workbook.</source>
        <translation>Das ist eine alte xls-Arbeitsmappe oder eine mit Passwort. Speichern Sie sie als einfache xlsx-Arbeitsmappe.</translation>
    </message>
    <message>
        <source>It unpacks to more than 100 MB and to more than 200 times its size, which is the limit.</source>
        <translation>Entpackt hat sie mehr als 100 MB und mehr als das 200-Fache ihrer Größe; das ist die Grenze.</translation>
    </message>
    <message>
        <source>There is no term &apos;%1&apos;.</source>
        <translation>Es gibt keinen Term „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is loaded incrementally by it.</source>
        <translation>„%1“ wird danach inkrementell geladen.</translation>
    </message>
    <message>
        <source>It is part of a key of &apos;%1&apos;.</source>
        <translation>Er gehört zu einem Schlüssel von „%1“.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; maps it to %2.</source>
        <translation>„%1“ ordnet ihn %2 zu.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; refuses values that change.</source>
        <translation>„%1“ lehnt Werte ab, die sich ändern.</translation>
    </message>
    <message>
        <source>It is in the sort order of &apos;%1&apos;.</source>
        <translation>Er steht in der Sortierung von „%1“.</translation>
    </message>
    <message>
        <source>Without it, &apos;%1&apos; would take different rows for duplicates.</source>
        <translation>Ohne ihn hielte „%1“ verschiedene Zeilen für Duplikate.</translation>
    </message>
    <message>
        <source>A join of &apos;%1&apos; reads it.</source>
        <translation>Ein Join von „%1“ liest ihn.</translation>
    </message>
    <message>
        <source>The filter of &apos;%1&apos; reads it.</source>
        <translation>Der Filter von „%1“ liest ihn.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; needs the column.</source>
        <translation>„%1“ braucht die Spalte.</translation>
    </message>
    <message>
        <source>A Stage needs at least one term.</source>
        <translation>Eine Stage braucht mindestens einen Term.</translation>
    </message>
    <message>
        <source>It is marked above the Stage. Mark the term that it is made of.</source>
        <translation>Er ist oberhalb der Stage markiert. Markieren Sie den Term, aus dem er entsteht.</translation>
    </message>
    <message>
        <source>Its history keeps the values of earlier loads.</source>
        <translation>Die Historie behält die Werte früherer Ladeläufe.</translation>
    </message>
    <message>
        <source>The project&apos;s sample rows hold its values.</source>
        <translation>Die Beispielzeilen des Projekts enthalten seine Werte.</translation>
    </message>
    <message>
        <source>Still read</source>
        <translation>Weiterhin gelesen</translation>
    </message>
    <message>
        <source>Still stored</source>
        <translation>Weiterhin gespeichert</translation>
    </message>
    <message>
        <source>Blanked</source>
        <translation>Geleert</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Weggelassen</translation>
    </message>
    <message>
        <source>This takes effect with the next deployment, and erases nothing that was loaded before. Empty the sandbox, and clear the tables on your servers yourself.</source>
        <translation>Das wirkt ab der nächsten Bereitstellung und löscht nichts, was schon geladen wurde. Leeren Sie die Sandbox und bereinigen Sie die Tabellen auf Ihren Servern selbst.</translation>
    </message>
    <message>
        <source>The pattern &apos;%1&apos; holds %2, which stands for nothing. Use only: %3.</source>
        <translation>Das Muster „%1“ enthält %2, das für nichts steht. Möglich sind nur: %3.</translation>
    </message>
    <message>
        <source>The files&apos; encoding, such as utf-8 or windows-1252.</source>
        <translation>Die Kodierung der Dateien, etwa utf-8 oder windows-1252.</translation>
    </message>
    <message>
        <source>%1 cannot unpack the gzip files of &apos;%2&apos;. Unpack them, and discover them again.</source>
        <translation>%1 kann die gzip-Dateien von „%2“ nicht entpacken. Entpacken Sie sie und lesen Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>%1 cannot read the backslashes before quotes in &apos;%2&apos;. Have the quotes doubled instead, and discover it again.</source>
        <translation>%1 kann die Backslashes vor Anführungszeichen in „%2“ nicht lesen. Lassen Sie die Anführungszeichen stattdessen verdoppeln und lesen Sie die Datei erneut ein.</translation>
    </message>
    <message>
        <source>%1 cannot drop the spaces around the fields of &apos;%2&apos;. Remove them, or discover it again with the spaces kept.</source>
        <translation>%1 kann die Leerzeichen um die Felder von „%2“ nicht weglassen. Entfernen Sie sie oder lesen Sie die Datei mit den Leerzeichen erneut ein.</translation>
    </message>
    <message>
        <source>%1 cannot pass over the remarks below the header of &apos;%2&apos;. Remove them, and discover it again.</source>
        <translation>%1 kann die Anmerkungen unter der Kopfzeile von „%2“ nicht überspringen. Entfernen Sie sie und lesen Sie die Datei erneut ein.</translation>
    </message>
    <message>
        <source>%1 cannot pass over the footer of &apos;%2&apos;. Remove it, and discover the file again.</source>
        <translation>%1 kann die Fußzeilen von „%2“ nicht überspringen. Entfernen Sie sie und lesen Sie die Datei erneut ein.</translation>
    </message>
    <message>
        <source>%1 cannot read the NULL markers of &apos;%2&apos;. Discover it without them, and use NULLIF in the mapping.</source>
        <translation>%1 kann die NULL-Marken von „%2“ nicht lesen. Lesen Sie die Datei ohne sie ein und verwenden Sie NULLIF in der Zuordnung.</translation>
    </message>
    <message>
        <source>%1 cannot tell an empty text from NULL in &apos;%2&apos;. Discover it again without keeping empty texts.</source>
        <translation>%1 kann in „%2“ einen leeren Text nicht von NULL unterscheiden. Lesen Sie die Datei erneut ein, ohne leere Texte zu behalten.</translation>
    </message>
    <message>
        <source>%1 cannot load the lists, maps and structs of &apos;%2&apos;. Remove these terms from the Source.</source>
        <translation>%1 kann die Listen, Maps und Strukturen von „%2“ nicht laden. Entfernen Sie diese Terme aus der Quelle.</translation>
    </message>
    <message>
        <source>%1 cannot read &apos;%2&apos; in the encoding %3. Convert it to UTF-8, and discover it again.</source>
        <translation>%1 kann „%2“ in der Kodierung %3 nicht lesen. Wandeln Sie die Datei in UTF-8 um und lesen Sie sie erneut ein.</translation>
    </message>
    <message>
        <source>Keeps the versions of its key %1.</source>
        <translation>Bewahrt die Versionen des Schlüssels %1.</translation>
    </message>
    <message>
        <source>Only the architecture Dimensional has fact tables.</source>
        <translation>Nur die Architektur Dimensional hat Faktentabellen.</translation>
    </message>
    <message>
        <source>The architecture Stage has nothing above its Stages. Change it to data-store, data-vault or dimensional first.</source>
        <translation>Die Architektur Stage hat nichts über ihren Stages. Wechseln Sie zuerst zu data-store, data-vault oder dimensional.</translation>
    </message>
    <message>
        <source>The table is modelled in a way of your own.</source>
        <translation>Die Tabelle haben Sie auf eigene Weise modelliert.</translation>
    </message>
    <message>
        <source>Gains the terms that it lacks: %1.</source>
        <translation>Erhält die fehlenden Terme: %1.</translation>
    </message>
    <message>
        <source>Its key term &apos;%1&apos; has the type %2, which cannot be a key.</source>
        <translation>Der Schlüssel-Term „%1“ hat den Typ %2, der kein Schlüssel sein kann.</translation>
    </message>
    <message>
        <source>It has no key. Mark its business key, and propose again.</source>
        <translation>Sie hat keinen Schlüssel. Markieren Sie ihren Geschäftsschlüssel und lassen Sie erneut vorschlagen.</translation>
    </message>
    <message>
        <source>By its name, %1 seems to point at %2.</source>
        <translation>Dem Namen nach verweist %1 auf %2.</translation>
    </message>
    <message>
        <source>%1 points at %2.</source>
        <translation>%1 verweist auf %2.</translation>
    </message>
    <message>
        <source>A fact table that points at no other.</source>
        <translation>Eine Faktentabelle, die auf keine andere verweist.</translation>
    </message>
    <message>
        <source>A fact table that points at %1.</source>
        <translation>Eine Faktentabelle, die auf %1 verweist.</translation>
    </message>
    <message>
        <source>Flattened into %1.</source>
        <translation>Aufgenommen in %1.</translation>
    </message>
    <message>
        <source>%1 points at it.</source>
        <translation>%1 verweist auf sie.</translation>
    </message>
    <message>
        <source>Flattened in: %1.</source>
        <translation>Aufgenommen: %1.</translation>
    </message>
    <message>
        <source>Its Hub or Link is left out.</source>
        <translation>Ihr Hub oder Link wird ausgelassen.</translation>
    </message>
    <message>
        <source>It has a key of its own: %1.</source>
        <translation>Sie hat einen eigenen Schlüssel: %1.</translation>
    </message>
    <message>
        <source>Keeps the latest values of its key %1.</source>
        <translation>Bewahrt die neuesten Werte des Schlüssels %1.</translation>
    </message>
    <message>
        <source>Its key is made of those of %1.</source>
        <translation>Ihr Schlüssel besteht aus denen von %1.</translation>
    </message>
    <message>
        <source>Notes which pairs of %1 still hold.</source>
        <translation>Hält fest, welche Paare von %1 noch gelten.</translation>
    </message>
    <message>
        <source>Holds the other terms: %1.</source>
        <translation>Enthält die übrigen Terme: %1.</translation>
    </message>
    <message>
        <source>It has no other terms, so this notes which of its keys exist.</source>
        <translation>Sie hat keine weiteren Terme; dies hält fest, welche Schlüssel es gibt.</translation>
    </message>
    <message>
        <source>Its key is that of %1.</source>
        <translation>Ihr Schlüssel ist der von %1.</translation>
    </message>
    <message>
        <source>Duplicates Are Expected</source>
        <translation>Duplikate werden erwartet</translation>
    </message>
    <message>
        <source>Confirms that rows may be dropped, so that no warning says so.</source>
        <translation>Bestätigt, dass Zeilen wegfallen dürfen, sodass keine Warnung darauf hinweist.</translation>
    </message>
    <message>
        <source>%1 reads no files, so this reads the table %2, which something else must fill. Set the variable %3 to where the files land.</source>
        <translation>%1 liest keine Dateien. Gelesen wird daher die Tabelle %2, die anderweitig gefüllt werden muss. Geben Sie in der Variablen %3 an, wo die Dateien landen.</translation>
    </message>
    <message>
        <source>Correct the SQL &apos;%1&apos;. %2</source>
        <translation>Korrigieren Sie das SQL „%1“. %2</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, and reads a term of type %3. A load fails on a value that cannot be converted. Retype it, or convert it in an expression.</source>
        <translation>„%1“ ist %2 und liest einen Term vom Typ %3. Das Laden scheitert an einem Wert, der sich nicht umwandeln lässt. Ändern Sie den Typ, oder wandeln Sie ihn in einem Ausdruck um.</translation>
    </message>
    <message>
        <source>A parenthesis is closed that was not opened.</source>
        <translation>Eine Klammer wird geschlossen, die nicht geöffnet wurde.</translation>
    </message>
    <message>
        <source>A parenthesis is not closed.</source>
        <translation>Eine Klammer wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>A CASE has no END.</source>
        <translation>Einem CASE fehlt das END.</translation>
    </message>
    <message>
        <source>It cannot begin with %1.</source>
        <translation>Es kann nicht mit %1 beginnen.</translation>
    </message>
    <message>
        <source>It becomes part of a statement, so it cannot end with a semicolon.</source>
        <translation>Es wird Teil einer Anweisung und kann daher nicht mit einem Semikolon enden.</translation>
    </message>
    <message>
        <source>Something is missing after &apos;%1&apos;.</source>
        <translation>Nach „%1“ fehlt etwas.</translation>
    </message>
    <message>
        <source>Write NULL instead of %1.</source>
        <translation>Schreiben Sie NULL statt %1.</translation>
    </message>
    <message>
        <source>There is no alias &apos;%1&apos; here. Use one of: %2.</source>
        <translation>Den Alias „%1“ gibt es hier nicht. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>What begins with %1 is not closed.</source>
        <translation>Was mit %1 beginnt, wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>Choose scripts, or add a folder of migrations. They are read in order, and never run.</source>
        <translation>Wählen Sie Skripte, oder fügen Sie einen Ordner mit Migrationen hinzu. Sie werden der Reihe nach gelesen und nie ausgeführt.</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Schlüssel…</translation>
    </message>
    <message>
        <source>Keys of %1</source>
        <translation>Schlüssel von %1</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neuer Schlüssel</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Points at</source>
        <translation>Verweist auf</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Nothing: a unique key</source>
        <translation>Nichts: ein eindeutiger Schlüssel</translation>
    </message>
    <message>
        <source>Its terms</source>
        <translation>Deren Terme</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Vorgeschlagen</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>Von Hand</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>Deklariert</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>One, or several with commas</source>
        <translation>Einer, oder mehrere mit Kommas</translation>
    </message>
    <message>
        <source>Its primary key</source>
        <translation>Deren Primärschlüssel</translation>
    </message>
    <message>
        <source>Edit Keys</source>
        <translation>Schlüssel bearbeiten</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Several keys relate it to the set.</source>
        <translation>Mehrere Schlüssel verbinden sie mit dem Set.</translation>
    </message>
    <message>
        <source>Skipped, because they are partitions of a staged table: %1</source>
        <translation>Übersprungen, weil sie Partitionen einer Tabelle mit Stage sind: %1</translation>
    </message>
    <message>
        <source>The schema &apos;%1&apos; would hold %2 tables and views, and %3 allows %4. Have that quota raised, or split the project.</source>
        <translation>Das Schema „%1“ enthielte %2 Tabellen und Views, und %3 erlaubt %4. Lassen Sie dieses Kontingent erhöhen, oder teilen Sie das Projekt.</translation>
    </message>
    <message>
        <source>Files and passwords cannot be sent through ODBC. Connect to PostgreSQL directly.</source>
        <translation>Dateien und Passwörter lassen sich nicht über ODBC senden. Verbinden Sie sich direkt mit PostgreSQL.</translation>
    </message>
    <message>
        <source>Set the variable %1 to the folder that holds the files of &apos;%2&apos;.</source>
        <translation>Setzen Sie die Variable %1 auf den Ordner mit den Dateien von &apos;%2&apos;.</translation>
    </message>
    <message>
        <source>The server keeps the password of the source system &apos;%1&apos;, in a user mapping.</source>
        <translation>Der Server bewahrt das Passwort des Quellsystems &apos;%1&apos; in einer Benutzerabbildung auf.</translation>
    </message>
    <message>
        <source>The threshold of &apos;%1&apos; cannot be sent to the remote system, so every row travels on each load. Map BG_IncrementalFilter to a source term that is no text and is not left-joined.</source>
        <translation>Der Schwellenwert von „%1“ lässt sich nicht an das entfernte System senden, daher wird bei jedem Ladelauf jede Zeile übertragen. Ordnen Sie BG_IncrementalFilter einen Quellterm ohne Left Join zu, der kein Text ist.</translation>
    </message>
    <message>
        <source>Oracle allows no column named %1, even in quotes. Rename the term &apos;%2&apos;.</source>
        <translation>Oracle erlaubt keine Spalte namens %1, auch nicht in Anführungszeichen. Benennen Sie den Term „%2“ um.</translation>
    </message>
    <message>
        <source>its format</source>
        <translation>des Formats</translation>
    </message>
    <message>
        <source>its encoding</source>
        <translation>der Kodierung</translation>
    </message>
    <message>
        <source>the lines around its table</source>
        <translation>der Zeilen um die Tabelle</translation>
    </message>
    <message>
        <source>the way it separates fields or rows</source>
        <translation>der Art, wie Felder oder Zeilen getrennt sind</translation>
    </message>
    <message>
        <source>&apos;%1&apos; loads over a connection, but not with the exported scripts, because of %2.</source>
        <translation>&apos;%1&apos; lässt sich über eine Verbindung laden, wegen %2 aber nicht mit den exportierten Skripten.</translation>
    </message>
    <message>
        <source>The name of its foreign server.</source>
        <translation>Der Name seines Fremdservers.</translation>
    </message>
    <message>
        <source>How the warehouse&apos;s server reaches it, such as &apos;host=db1 dbname=shop user=reader&apos;.</source>
        <translation>Wie der Server des Warehouse es erreicht, etwa &apos;host=db1 dbname=shop user=reader&apos;.</translation>
    </message>
    <message>
        <source>The access &apos;foreign&apos; reaches only PostgreSQL, and the source system &apos;%1&apos; has another dialect. Change one of them.</source>
        <translation>Der Zugriff &apos;foreign&apos; erreicht nur PostgreSQL, und das Quellsystem &apos;%1&apos; hat einen anderen Dialekt. Ändern Sie eines von beiden.</translation>
    </message>
    <message>
        <source>The variable %1 cannot be read. Write it like &apos;host=db1 dbname=shop user=reader&apos;.</source>
        <translation>Die Variable %1 lässt sich nicht lesen. Schreiben Sie sie wie &apos;host=db1 dbname=shop user=reader&apos;.</translation>
    </message>
    <message>
        <source>Snowflake CLI cannot read the name &apos;%1&apos;, which has a backslash at its end or before a quote. Rename it, or read the source through a view that does.</source>
        <translation>Snowflake CLI kann den Namen „%1“ nicht lesen, da er am Ende oder vor einem Anführungszeichen einen Backslash hat. Ändern Sie ihn, oder lesen Sie die Quelle über eine View, die ihn ändert.</translation>
    </message>
    <message>
        <source>Snowflake cannot skip a title whose line ends with CR alone. Convert the files to LF or CRLF.</source>
        <translation>Snowflake kann keine Titelzeile überspringen, die nur mit CR endet. Wandeln Sie die Dateien in LF oder CRLF um.</translation>
    </message>
    <message>
        <source>A stream cannot follow the changes of the spatial column &apos;%1&apos;. Switch Use Stream off, and map BG_IncrementalFilter instead.</source>
        <translation>Ein Stream kann den Änderungen der räumlichen Spalte „%1“ nicht folgen. Schalten Sie „Stream verwenden“ aus, und ordnen Sie stattdessen BG_IncrementalFilter zu.</translation>
    </message>
    <message>
        <source>The lakehouse&apos;s SQL endpoint shows only the first 8,000 bytes of long texts such as &apos;%1&apos;. Read them from Spark, or give them a length.</source>
        <translation>Der SQL-Endpunkt des Lakehouse zeigt von langen Texten wie „%1“ nur die ersten 8.000 Bytes. Lesen Sie sie mit Spark, oder geben Sie ihnen eine Länge.</translation>
    </message>
    <message>
        <source>Key Vault takes only letters, digits and hyphens in a secret&apos;s name. Change the variable %1.</source>
        <translation>Key Vault erlaubt im Namen eines Secrets nur Buchstaben, Ziffern und Bindestriche. Ändern Sie die Variable %1.</translation>
    </message>
    <message>
        <source>Spark unpacks only files that end in .gz and have no title. Unpack them.</source>
        <translation>Spark entpackt nur Dateien, die auf .gz enden und keinen Titel haben. Entpacken Sie sie.</translation>
    </message>
    <message>
        <source>Unity Catalog manages no Parquet tables. Use the File Format Delta, or the catalog hive_metastore.</source>
        <translation>Unity Catalog verwaltet keine Parquet-Tabellen. Verwenden Sie das Dateiformat Delta oder den Katalog hive_metastore.</translation>
    </message>
    <message>
        <source>With Parquet, a load that fails can leave the table empty. Prefer the File Format Delta.</source>
        <translation>Mit Parquet kann ein fehlgeschlagener Ladelauf die Tabelle leer hinterlassen. Bevorzugen Sie das Dateiformat Delta.</translation>
    </message>
    <message>
        <source>What depends on this condition never ends, so it is left out.</source>
        <translation>Was von dieser Bedingung abhängt, endet nie und wird daher weggelassen.</translation>
    </message>
    <message>
        <source>The scripts do not decide whether this runs. What it adds or changes was taken.</source>
        <translation>Die Skripte entscheiden nicht, ob dies läuft. Was es hinzufügt oder ändert, wurde übernommen.</translation>
    </message>
    <message>
        <source>The scripts do not decide whether this runs. What it removes was kept.</source>
        <translation>Die Skripte entscheiden nicht, ob dies läuft. Was es entfernt, wurde behalten.</translation>
    </message>
    <message>
        <source>This runs more code, or code nested deeper, than is followed.</source>
        <translation>Dies führt mehr oder tiefer verschachtelten Code aus, als verfolgt wird.</translation>
    </message>
    <message>
        <source>It undoes a migration, so it is not read.</source>
        <translation>Es macht eine Migration rückgängig und wird daher nicht gelesen.</translation>
    </message>
    <message>
        <source>The scripts are read in the order of their versions.</source>
        <translation>Die Skripte werden in der Reihenfolge ihrer Versionen gelesen.</translation>
    </message>
    <message>
        <source>The folder holds no script, such as a file that ends in .sql.</source>
        <translation>Der Ordner enthält kein Skript, etwa eine Datei, die auf .sql endet.</translation>
    </message>
    <message>
        <source>This looks like a script for %1, which has no dialect here. It was read as %2, so check the types.</source>
        <translation>Dies sieht nach einem Skript für %1 aus, wofür es hier keinen Dialekt gibt. Es wurde als %2 gelesen; prüfen Sie die Typen.</translation>
    </message>
    <message>
        <source>This was taken for SQL Server, where TIMESTAMP is a counter and no time. Name the dialect if that is wrong.</source>
        <translation>Dies wurde für SQL Server gehalten, wo TIMESTAMP ein Zähler und keine Zeit ist. Nennen Sie den Dialekt, falls das falsch ist.</translation>
    </message>
    <message>
        <source>Together, the scripts are larger than the limit of 256 MB.</source>
        <translation>Zusammen sind die Skripte größer als die Grenze von 256 MB.</translation>
    </message>
    <message>
        <source>This also drops any column that still has the type. Such columns were kept.</source>
        <translation>Dies löscht auch jede Spalte, die den Typ noch hat. Solche Spalten wurden behalten.</translation>
    </message>
    <message>
        <source>It reads %1, which the scripts drop.</source>
        <translation>Sie liest %1, was die Skripte löschen.</translation>
    </message>
    <message>
        <source>no partition</source>
        <translation>keine Partition</translation>
    </message>
    <message>
        <source>partition of %1</source>
        <translation>Partition von %1</translation>
    </message>
    <message>
        <source>no such key</source>
        <translation>kein solcher Schlüssel</translation>
    </message>
    <message>
        <source>The key names &apos;%1&apos; twice.</source>
        <translation>Der Schlüssel nennt „%1“ zweimal.</translation>
    </message>
    <message>
        <source>A key needs at least one term.</source>
        <translation>Ein Schlüssel braucht mindestens einen Term.</translation>
    </message>
    <message>
        <source>The Source already has this key.</source>
        <translation>Die Quelle hat diesen Schlüssel bereits.</translation>
    </message>
    <message>
        <source>A foreign key points at a Source of the same source system.</source>
        <translation>Ein Fremdschlüssel verweist auf eine Quelle desselben Quellsystems.</translation>
    </message>
    <message>
        <source>%1 has no primary key, so name the terms that the key points at.</source>
        <translation>%1 hat keinen Primärschlüssel. Nennen Sie die Terme, auf die der Schlüssel verweist.</translation>
    </message>
    <message>
        <source>The key needs one term for each of: %1.</source>
        <translation>Der Schlüssel braucht je einen Term für: %1.</translation>
    </message>
    <message>
        <source>A key cannot point at its own terms.</source>
        <translation>Ein Schlüssel kann nicht auf seine eigenen Terme verweisen.</translation>
    </message>
    <message>
        <source>unique (%1)</source>
        <translation>eindeutig (%1)</translation>
    </message>
    <message>
        <source>No fact table points at its key.</source>
        <translation>Keine Faktentabelle verweist auf ihren Schlüssel.</translation>
    </message>
    <message>
        <source>Its deduplication sorts by every term to break ties, and Oracle sorts by at most %1. Remove terms, or choose Distinct.</source>
        <translation>Die Deduplizierung sortiert bei Gleichstand nach allen Termen, Oracle aber nach höchstens %1. Entfernen Sie Terme oder wählen Sie Distinct.</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Runs in Sandbox</source>
        <translation>Läufe in der Sandbox</translation>
    </message>
    <message>
        <source>Enlarge or Shrink the Panel</source>
        <translation>Bereich vergrößern oder verkleinern</translation>
    </message>
    <message>
        <source>Over Time</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>New threshold: %1</source>
        <translation>Neuer Schwellenwert: %1</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Lauf %1</translation>
    </message>
    <message>
        <source>No run has loaded this yet.</source>
        <translation>Das hat noch kein Lauf geladen.</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Resumed at %1</source>
        <translation>Fortgesetzt am %1</translation>
    </message>
    <message>
        <source>Load timestamp: %1</source>
        <translation>Ladezeitstempel: %1</translation>
    </message>
    <message>
        <source>All Objects</source>
        <translation>Alle Objekte</translation>
    </message>
    <message>
        <source>Sandbox or server</source>
        <translation>Sandbox oder Server</translation>
    </message>
    <message>
        <source>Read Again</source>
        <translation>Erneut lesen</translation>
    </message>
    <message>
        <source>Server…</source>
        <translation>Server…</translation>
    </message>
    <message>
        <source>Runs on Server</source>
        <translation>Läufe auf dem Server</translation>
    </message>
    <message>
        <source>Load anew on the server?</source>
        <translation>Auf dem Server neu laden?</translation>
    </message>
    <message>
        <source>Reading the log…</source>
        <translation>Das Protokoll wird gelesen…</translation>
    </message>
    <message>
        <source>Nothing has been loaded here yet.</source>
        <translation>Hier wurde noch nichts geladen.</translation>
    </message>
    <message>
        <source>1 row</source>
        <translation>1 Zeile</translation>
    </message>
    <message>
        <source>%1 rows</source>
        <translation>%1 Zeilen</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Resumed</source>
        <translation>Fortgesetzt</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Before the run was resumed: %1</source>
        <translation>Bevor der Lauf fortgesetzt wurde: %1</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 blocked</source>
        <translation>%1 blockiert</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 laufend</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>%1 loaded</source>
        <translation>%1 geladen</translation>
    </message>
    <message>
        <source>Refusals cannot be foreseen. %1</source>
        <translation>Ablehnungen lassen sich nicht vorhersehen. %1</translation>
    </message>
    <message>
        <source>What may drop data</source>
        <translation>Was Daten löschen kann</translation>
    </message>
    <message>
        <source>The deployment stopped after %1 of %2 objects.</source>
        <translation>Die Bereitstellung hat nach %1 von %2 Objekten angehalten.</translation>
    </message>
    <message>
        <source>The server has every object as the model describes it.</source>
        <translation>Der Server hat jedes Objekt so, wie das Modell es beschreibt.</translation>
    </message>
    <message>
        <source>%1 of %2 objects will be deployed.</source>
        <translation>Bereitgestellt werden %1 von %2 Objekten.</translation>
    </message>
    <message>
        <source>The server would refuse this deployment.</source>
        <translation>Der Server würde diese Bereitstellung ablehnen.</translation>
    </message>
    <message>
        <source>Nothing here drops data. Until the rest is deployed, a load of all objects is refused.</source>
        <translation>Nichts davon löscht Daten. Bis der Rest bereitgestellt ist, wird das Laden aller Objekte abgelehnt.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>No longer in the model</source>
        <translation>Nicht mehr im Modell</translation>
    </message>
    <message>
        <source>They stay until the clean-up</source>
        <translation>Sie bleiben bis zum Aufräumen</translation>
    </message>
    <message>
        <source>Shared files</source>
        <translation>Gemeinsame Dateien</translation>
    </message>
    <message>
        <source>Deployed</source>
        <translation>Bereitgestellt</translation>
    </message>
    <message>
        <source>Not reached</source>
        <translation>Nicht erreicht</translation>
    </message>
    <message>
        <source>Would be refused</source>
        <translation>Würde abgelehnt</translation>
    </message>
    <message>
        <source>Comes along with %1</source>
        <translation>Kommt mit %1 hinzu</translation>
    </message>
    <message>
        <source>Runs on Server…</source>
        <translation>Läufe auf dem Server…</translation>
    </message>
    <message>
        <source>Add an Airflow DAG</source>
        <translation>Airflow-DAG hinzufügen</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Adds an Airflow DAG, which takes the place of the platform&apos;s jobs.</source>
        <translation>Fügt einen Airflow-DAG hinzu, der an die Stelle der Jobs der Plattform tritt.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>Zeitpläne</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Cron has minute, hour, day of the month, month and weekday.
30 4 * * MON-FRI is 04:30 on working days.</source>
        <translation>Cron hat Minute, Stunde, Tag des Monats, Monat und Wochentag.
30 4 * * MON-FRI ist 04:30 Uhr von Montag bis Freitag.</translation>
    </message>
    <message>
        <source>Time Zone</source>
        <translation>Zeitzone</translation>
    </message>
    <message>
        <source>Next Start</source>
        <translation>Nächster Start</translation>
    </message>
    <message>
        <source>An Airflow DAG is for the whole project. Export without a View.</source>
        <translation>Ein Airflow-DAG gilt für das ganze Projekt. Exportieren Sie ohne View.</translation>
    </message>
    <message>
        <source>On %1, only the deployment itself tells.</source>
        <translation>Auf %1 zeigt das erst die Bereitstellung selbst.</translation>
    </message>
    <message>
        <source>Flyway&apos;s settings cannot hold the schema &apos;%1&apos;. Choose another name or layout.</source>
        <translation>Die Einstellungen von Flyway können das Schema „%1“ nicht aufnehmen. Wählen Sie einen anderen Namen oder ein anderes Layout.</translation>
    </message>
    <message>
        <source>The Airflow DAG runs a dbt project of its own. Export in the default layout, or set the variable &apos;scheduler&apos; to none.</source>
        <translation>Der Airflow-DAG führt ein eigenes dbt-Projekt aus. Exportieren Sie im Standardlayout, oder setzen Sie die Variable &apos;scheduler&apos; auf none.</translation>
    </message>
    <message>
        <source>Into an existing dbt project</source>
        <translation>In ein bestehendes dbt-Projekt</translation>
    </message>
    <message>
        <source>When the clocks change in %1, %2 is skipped or comes twice, and so may the run. Choose another time, or UTC.</source>
        <translation>Bei der Zeitumstellung in %1 fällt %2 aus oder kommt zweimal, und damit vielleicht auch der Lauf. Wählen Sie eine andere Uhrzeit oder UTC.</translation>
    </message>
    <message>
        <source>%1 Change the schedule, or set the variable %2 to airflow.</source>
        <translation>%1 Ändern Sie den Zeitplan, oder setzen Sie die Variable %2 auf airflow.</translation>
    </message>
    <message>
        <source>%1 has no job that an export could set up, so nothing starts it. Set the variable %2 to airflow.</source>
        <translation>%1 hat keinen Job, den ein Export einrichten könnte; also startet ihn nichts. Setzen Sie die Variable %2 auf airflow.</translation>
    </message>
    <message>
        <source>Schedule of all objects</source>
        <translation>Zeitplan aller Objekte</translation>
    </message>
    <message>
        <source>Schedule of &apos;%1&apos;</source>
        <translation>Zeitplan von &apos;%1&apos;</translation>
    </message>
    <message>
        <source>There are two of them. Remove one.</source>
        <translation>Es gibt zwei davon. Entfernen Sie einen.</translation>
    </message>
    <message>
        <source>Databricks would replace the ${ or {{ in the group&apos;s name.</source>
        <translation>Databricks würde ${ oder {{ im Namen der Gruppe ersetzen.</translation>
    </message>
    <message>
        <source>A SQL database project cannot hold &apos;%1&apos;, which is no single CREATE OR ALTER, or has a text that sqlcmd would replace, such as &apos;$(&apos;. Change that, or choose another layout.</source>
        <translation>Ein SQL-Datenbankprojekt kann „%1“ nicht aufnehmen: Es ist kein einzelnes CREATE OR ALTER oder enthält einen Text, den sqlcmd ersetzen würde, etwa „$(“. Ändern Sie das, oder wählen Sie ein anderes Layout.</translation>
    </message>
    <message>
        <source>SQL database project</source>
        <translation>SQL-Datenbankprojekt</translation>
    </message>
    <message>
        <source>The time zone of the server&apos;s clock, by which SQL Server Agent starts its jobs.</source>
        <translation>Die Zeitzone der Serveruhr, nach der SQL Server Agent seine Jobs startet.</translation>
    </message>
    <message>
        <source>SQL Server Agent goes by the server&apos;s clock, which the variable %1 puts in %2, not in %3.</source>
        <translation>SQL Server Agent richtet sich nach der Serveruhr, und die steht laut der Variablen %1 in %2, nicht in %3.</translation>
    </message>
    <message>
        <source>SQL Server Agent cannot keep to certain months.</source>
        <translation>SQL Server Agent kann sich nicht auf bestimmte Monate beschränken.</translation>
    </message>
    <message>
        <source>SQL Server Agent would replace the $( in the schema&apos;s name.</source>
        <translation>SQL Server Agent würde $( im Namen des Schemas ersetzen.</translation>
    </message>
    <message>
        <source>The spaces around texts such as &apos;%1&apos; are kept.</source>
        <translation>Die Leerzeichen um Texte wie &apos;%1&apos; bleiben erhalten.</translation>
    </message>
    <message>
        <source>The run of all objects has no schedule.</source>
        <translation>Der Lauf aller Objekte hat keinen Zeitplan.</translation>
    </message>
    <message>
        <source>The load group &apos;%1&apos; has no schedule.</source>
        <translation>Die Ladegruppe &apos;%1&apos; hat keinen Zeitplan.</translation>
    </message>
    <message>
        <source>No object that is loaded has the load group &apos;%1&apos;.</source>
        <translation>Kein Objekt, das geladen wird, hat die Ladegruppe &apos;%1&apos;.</translation>
    </message>
    <message>
        <source>%1 has no layout &apos;%2&apos;. Use one of: %3.</source>
        <translation>%1 hat kein Layout „%2“. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>The roles that may read this layer&apos;s results, with commas between them.</source>
        <translation>Die Rollen, die die Ergebnisse dieser Schicht lesen dürfen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>The roles that may run loads, with commas between them.</source>
        <translation>Die Rollen, die Ladeläufe starten dürfen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Who starts the scheduled loads: a job of the platform, Airflow, or nobody.</source>
        <translation>Wer die geplanten Läufe startet: ein Job der Plattform, Airflow oder niemand.</translation>
    </message>
    <message>
        <source>minute</source>
        <translation>Minute</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>Stunde</translation>
    </message>
    <message>
        <source>day of the month</source>
        <translation>Tag des Monats</translation>
    </message>
    <message>
        <source>month</source>
        <translation>Monat</translation>
    </message>
    <message>
        <source>weekday</source>
        <translation>Wochentag</translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not fit the field &apos;%2&apos;. Write *, a number from %3 to %4, a list (1,3), a range (1-3) or steps (*/2).</source>
        <translation>&apos;%1&apos; passt nicht in das Feld &apos;%2&apos;. Schreiben Sie *, eine Zahl von %3 bis %4, eine Liste (1,3), einen Bereich (1-3) oder Schritte (*/2).</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no cron expression. Give minute, hour, day of the month, month and weekday, as in &apos;30 4 * * MON-FRI&apos;.</source>
        <translation>&apos;%1&apos; ist kein Cron-Ausdruck. Geben Sie Minute, Stunde, Tag des Monats, Monat und Wochentag an, etwa &apos;30 4 * * MON-FRI&apos;.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; has both days of the month and weekdays, which schedulers combine in different ways. Make one of them *.</source>
        <translation>&apos;%1&apos; nennt Tage des Monats und Wochentage, was Scheduler verschieden verknüpfen. Setzen Sie eines davon auf *.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; never comes: its months do not have that day.</source>
        <translation>&apos;%1&apos; tritt nie ein: Seine Monate haben diesen Tag nicht.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no time zone. Give UTC, or a region such as Europe/Berlin.</source>
        <translation>&apos;%1&apos; ist keine Zeitzone. Geben Sie UTC an oder eine Region wie Europe/Berlin.</translation>
    </message>
    <message>
        <source>The variable %1 is no list of roles that %2 can have. Put commas between the names, and double quotes only around a whole one.</source>
        <translation>Die Variable %1 ist keine Liste von Rollen, die %2 haben kann. Trennen Sie die Namen durch Kommas, und setzen Sie doppelte Anführungszeichen nur um einen ganzen Namen.</translation>
    </message>
    <message>
        <source>Counts the rows of this run as read. Any other load delivers them again.</source>
        <translation>Betrachtet die Zeilen dieses Laufs als gelesen. Jedes andere Laden liefert sie erneut.</translation>
    </message>
    <message>
        <source>Dynamic table</source>
        <translation>Dynamische Tabelle</translation>
    </message>
    <message>
        <source>Choose when all objects, or those of a load group, are loaded. In each environment, the variable &apos;scheduler&apos; says who starts the loads: the platform, Airflow or nobody.</source>
        <translation>Legen Sie fest, wann alle Objekte oder die einer Ladegruppe geladen werden. In jeder Umgebung bestimmt die Variable &apos;scheduler&apos;, wer das Laden startet: die Plattform, Airflow oder niemand.</translation>
    </message>
    <message>
        <source>Models a data warehouse, and generates the code that loads it.

Free software under the GNU General Public License, version 3. The generated code belongs to you.

Built with Qt %1, QScintilla and Bootstrap Icons.</source>
        <translation>Modelliert ein Data Warehouse und erzeugt den Code, der es lädt.

Freie Software unter der GNU General Public License, Version 3. Der erzeugte Code gehört Ihnen.

Erstellt mit Qt %1, QScintilla und Bootstrap Icons.</translation>
    </message>
    <message>
        <source>It lies on another drive than %1. The files of a source system must lie below one folder.</source>
        <translation>Sie liegt auf einem anderen Laufwerk als %1. Die Dateien eines Quellsystems müssen unter einem Ordner liegen.</translation>
    </message>
    <message>
        <source>Gains from its parents: %1.</source>
        <translation>Erhält aus den übergeordneten Tabellen: %1.</translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2, as in its parent, and reads a term of the wider type %3. Widen the parent&apos;s key, unless all values fit.</source>
        <translation>„%1“ ist %2 wie im Elternobjekt und liest einen Term des weiteren Typs %3. Erweitern Sie den Schlüssel des Elternobjekts, sofern nicht alle Werte passen.</translation>
    </message>
</context>
</TS>
