#pragma once

#include "model/storage/trouble.h"

#include <QObject>

#include <optional>

class GameModel;
class Settings;
class Storage;

// Puts trouble with the two files into words. A failure is shown for as long as it lasts. Damage
// that has been dealt with is shown until the next game.
class SaveWarnings : public QObject
{
    Q_OBJECT

public:
    SaveWarnings(const Storage &storage, const Settings &settings, const GameModel &game,
                 QObject *parent);

    QString text() const { return warnings().join(u'\n'); }

signals:
    void changed();
    // Once for each warning, when it appears.
    void warned(const QString &text);

private:
    struct Trouble
    {
        std::optional<Damage> damage;
        std::optional<Failure> failure;
    };

    void noteSave(const std::optional<Damage> &damage, const std::optional<Failure> &failure);
    void notePreferences(const std::optional<Damage> &damage,
                         const std::optional<Failure> &failure);
    void forgetDamage();
    void replace(Trouble &trouble, const Trouble &now);
    QStringList warnings() const;
    static QString describe(const QList<Flaw> &flaws);
    static QString describe(const Flaw &flaw);
    static QString describe(const Failure &failure);

    Trouble m_save;
    Trouble m_preferences;
};
