#pragma once

#include "model/textutils.h"
#include "view/screens/context.h"

// The file dialogs for Back Up and Restore, and the question about removed or reset players.
class BackupPrompts : public QObject
{
    Q_OBJECT

public:
    BackupPrompts(const Context &context, QWidget *screen);

    void backUp();
    void restore();

signals:
    void reported(const LazyText &text);
    void restored();

private:
    void write(const QString &path);
    void open(const QString &path);
    void mergeBackup(const Backup &backup, bool bringsPlayersBack);

    const Context &m_context;
    QWidget *m_screen;
};
