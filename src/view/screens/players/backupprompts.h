#pragma once

#include "model/textutils.h"
#include "view/screens/context.h"

// The file dialogs and the question for Back Up and Restore.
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
    void addFrom(const Backup &backup, bool bringsPlayersBack);

    const Context &m_context;
    QWidget *m_screen;
};
