#pragma once

#include "model/storage/atomicfile.h"
#include "model/storage/keys.h"
#include "model/storage/records.h"

#include <QJsonValue>

// One value in a JSON file that a person may have edited, so it is read leniently. A missing value
// gives its default. So does an invalid one, which is also reported as an error.
class JsonPart
{
public:
    JsonPart(QJsonValue value, QString name, QList<FileError> &errors);

    bool isMissing() const { return m_value.isUndefined() || m_value.isNull(); }
    bool isText() const { return m_value.isString(); }
    // The name must outlive the part, as a literal does.
    JsonPart operator[](QStringView name) const;
    std::vector<JsonPart> list(size_t most = SIZE_MAX) const;
    // The same part, with another name for error messages.
    JsonPart withName(const QString &name) const { return {m_value, name, *m_errors}; }

    // Lists the keys that this object can have. Any other is an error, since it would be lost.
    void expect(const std::vector<QStringView> &names) const;
    template <typename Value, size_t size>
    void expect(const std::array<Key<Value>, size> &keys) const
    {
        std::vector<QStringView> names;
        names.reserve(size);
        for (const Key<Value> &key : keys)
            names.push_back(key.word);
        expect(names);
    }
    void reject(const char *sentence, const QStringList &choices = {}) const;
    qsizetype errorCount() const { return m_errors->size(); }

    // Plain values.
    QString text() const;
    std::optional<qint64> wholeNumber() const;
    int count() const;
    bool toBool() const { return choice(boolKeys).value_or(false); }
    template <typename Value, size_t size>
    std::optional<Value> choice(const std::array<Key<Value>, size> &keys) const
    {
        if (isMissing())
            return std::nullopt;
        const std::optional<Value> value = valueOf(keys, text());
        if (!value)
            reject(QT_TRANSLATE_NOOP("FileError", "%1 should be one of %3, not “%2”."),
                   wordsOf(keys));
        return value;
    }

    template <typename Value, size_t size>
    std::optional<Value> requiredChoice(const std::array<Key<Value>, size> &keys) const
    {
        if (isMissing())
            reject(QT_TRANSLATE_NOOP("FileError", "%1 is missing."));
        return choice(keys);
    }

    // The game's own values.
    Id id() const { return text().simplified().remove(u' ').toLower(); }
    Id requiredId() const;
    QList<Id> ids() const;
    qint64 revision() const;
    QMap<Id, qint64> revisionsById() const;
    QString personsName() const;
    Cells moves() const; // up to the first illegal one
    Cells movesOfOpenGame() const;
    std::optional<Board> task() const;
    std::vector<Board> tasks() const;
    Round round() const;
    FinalTestRecord finalTest() const;
    Shapes shapes() const;
    std::map<Shape, FinalTestRecord::Choice> finalTestChoices() const;

private:
    QString name() const;
    qint64 numberUpTo(qint64 most) const;
    Cells numbersOfMoves() const;

    QJsonValue m_value;
    // An error names the part by these two, as in "scores.easy". They are joined only then.
    QString m_section;
    QStringView m_key;
    QList<FileError> *m_errors;
};
