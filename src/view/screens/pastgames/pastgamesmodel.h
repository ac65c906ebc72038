#pragma once

#include "model/pastgames.h"
#include "view/widgets/cardlist.h"

#include <QAbstractListModel>

// The finished games, newest first. A row's text has three lines: the result, the players, the
// date.
class PastGamesModel : public QAbstractListModel
{
    Q_OBJECT

public:
    enum Role { BoardRole = Qt::UserRole }; // the final board, as text

    explicit PastGamesModel(const PastGames &pastGames);

    const QList<PastGame> &games() const { return m_games; }
    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    void reload();
    static QString describe(const PastGame &game);

    const PastGames &m_pastGames;
    QList<PastGame> m_games;
};

// Paints the final board, and the row's text beside it.
class PastGameDelegate : public CardDelegate
{
    Q_OBJECT

public:
    using CardDelegate::CardDelegate;

protected:
    void paintContent(QPainter &painter, const QRectF &card, const QColor &background,
                      const QModelIndex &index) const override;
};
