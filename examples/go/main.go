// Plays a game against three bots, from the protos alone, and rides out a restart of the server.
//
// With protoc, protoc-gen-go and protoc-gen-go-grpc installed, and `okey101 up` running:
//
//	go generate && go mod tidy && go run . -server 127.0.0.1:50101
package main

//go:generate sh -c "protoc -I ../../protos --go_out=. --go-grpc_out=. ../../protos/okey101/v1/*.proto"

import (
	"context"
	"flag"
	"fmt"
	"log"

	pb "example.com/okey101-client/okey101/v1"
	"google.golang.org/protobuf/proto"
)

func main() {
	address := flag.String("server", "127.0.0.1:50101", "the server's gRPC address")
	rounds := flag.Int("rounds", 1, "how many rounds to play")
	flag.Parse()

	session, err := signIn(*address)
	if err != nil {
		log.Fatal(err)
	}
	gameID, err := startGame(session, int32(*rounds))
	if err != nil {
		log.Fatal(err)
	}
	end, err := play(session, gameID)
	if err != nil {
		log.Fatal(err)
	}
	for _, seat := range end.Seats {
		name := seat.Name
		if seat.PlayerId == "" {
			name = "a bot"
		}
		fmt.Printf("Place %d: %s, with %d\n", seat.Place, name, seat.Penalty)
	}
}

// startGame takes a seat, presses Start whenever the table asks for it, and returns the game's id once it has begun.
func startGame(s *session, rounds int32) (string, error) {
	lobby := pb.NewLobbyServiceClient(s.connection)
	seated, err := call(s, lobby.QuickPlay, &pb.QuickPlayRequest{
		RequestId: randomText(), Rules: &pb.TableRules{Rounds: proto.Int32(rounds)}, BotFillSeconds: proto.Int32(0),
	})
	if err != nil {
		return "", err
	}
	open := func(ctx context.Context) (stream[*pb.WatchTableResponse], error) {
		return lobby.WatchTable(ctx, &pb.WatchTableRequest{TableId: seated.Table.Id})
	}
	gameID := ""
	err = watch(s, open, func(message *pb.WatchTableResponse) error {
		table := message.GetTable()
		if table.GetStatus() == pb.TableStatus_TABLE_STATUS_PLAYING {
			gameID = table.GameId
			return errStop
		}
		for _, seat := range table.GetSeats() {
			if seat.GetPlayer().GetId() == s.playerID && !seat.Ready && len(table.Commitment) > 0 {
				_, err := call(s, lobby.StartGame, &pb.StartGameRequest{
					RequestId: randomText(), TableId: table.Id, Commitment: table.Commitment, Entropy: randomBytes(),
				})
				return unless(err, "COMMITMENT_CHANGED", "TABLE_NOT_WAITING")
			}
		}
		return nil
	})
	if err == nil && gameID == "" {
		err = fmt.Errorf("table %s closed before its game began", seated.Table.Id)
	}
	return gameID, err
}

// play follows the game to its end, and returns the last view.
func play(s *session, gameID string) (*pb.GameView, error) {
	engine := pb.NewEngineServiceClient(s.connection)
	var view *pb.GameView
	var seen, played int64 // The sequence numbers of the last update, and of our own last move.
	open := func(ctx context.Context) (stream[*pb.WatchGameResponse], error) {
		return engine.WatchGame(ctx, &pb.WatchGameRequest{GameId: gameID, AfterSequence: proto.Int64(seen)})
	}
	err := watch(s, open, func(message *pb.WatchGameResponse) error {
		update := message.GetUpdate()
		if update == nil { // A heartbeat.
			return nil
		}
		seen, view = update.Sequence, update.View
		me := view.Seats[view.GetSeat()]
		var err error
		switch {
		case seen < played: // Our own move has overtaken this update.
		case me.Away:
			_, err = call(s, engine.ComeBack, &pb.ComeBackRequest{GameId: gameID, RequestId: randomText()})
		case view.Status == pb.GameStatus_GAME_STATUS_SCORE_SHEET && !me.Dismissed:
			_, err = call(s, engine.DismissScoreSheet, &pb.DismissScoreSheetRequest{
				GameId: gameID, RequestId: randomText(), RoundNumber: view.RoundNumber,
			})
		case len(view.AllowedMoves) > 0:
			var answer *pb.PlayResponse
			answer, err = call(s, engine.Play, &pb.PlayRequest{
				GameId: gameID, RequestId: randomText(), Moves: []*pb.Move{choose(view)}, SeenSequence: proto.Int64(seen),
			})
			if err == nil {
				played = answer.Sequence
				fmt.Printf("Round %d, turn %d: moved\n", view.RoundNumber, view.Round.Turn.Number)
			}
		}
		// With these the clock was faster, and the next update shows what it did.
		return unless(err, "STALE_SEQUENCE", "NOT_YOUR_TURN", "PLAYER_AWAY", "GAME_OVER")
	})
	return view, err
}

// choose draws, or discards the last tile. It needs no rules: the view says which kinds of move are allowed.
func choose(view *pb.GameView) *pb.Move {
	for _, kind := range view.AllowedMoves {
		if kind == pb.MoveKind_MOVE_KIND_DRAW {
			return &pb.Move{Kind: &pb.Move_Draw_{Draw: &pb.Move_Draw{}}}
		}
	}
	return &pb.Move{Kind: &pb.Move_Discard_{Discard: &pb.Move_Discard{Tile: view.Hand[len(view.Hand)-1]}}}
}
