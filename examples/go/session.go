package main

// Calls and streams that carry a token, and are retried while the server is away.

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"io"
	"log"
	"strconv"
	"time"

	pb "example.com/okey101-client/okey101/v1"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/backoff"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
)

const (
	callTimeout = 5 * time.Second
	silence     = 11 * time.Second // An idle stream has a heartbeat every 5 seconds.
	retryFor    = 2 * time.Minute
)

// errStop is what a stream's reader returns when it has seen enough.
var errStop = errors.New("stop reading")

type session struct {
	connection                          *grpc.ClientConn
	playerID, accessToken, refreshToken string
}

type stream[Message any] interface{ Recv() (Message, error) }

func signIn(address string) (*session, error) {
	// By default gRPC waits up to two minutes to reconnect, and the turn's clock would not wait for it.
	reconnect := grpc.ConnectParams{Backoff: backoff.DefaultConfig, MinConnectTimeout: callTimeout}
	reconnect.Backoff.MaxDelay = time.Second
	// Newer releases of gRPC also spell these NewClient and insecure.NewCredentials.
	connection, err := grpc.Dial(address, grpc.WithInsecure(), grpc.WithConnectParams(reconnect))
	if err != nil {
		return nil, err
	}
	s := &session{connection: connection}
	accounts := pb.NewAccountServiceClient(connection)
	guest, err := call(s, accounts.SignInAsGuest, &pb.SignInAsGuestRequest{RetrySecret: randomText()})
	s.playerID, s.accessToken, s.refreshToken = guest.GetPlayer().GetId(), guest.GetAccessToken(), guest.GetRefreshToken()
	return s, err
}

// call sends the same request, and so the same request id, until it gets an answer or a refusal.
func call[Request, Response any](
	s *session, method func(context.Context, Request, ...grpc.CallOption) (Response, error), request Request,
) (Response, error) {
	for since := time.Now(); ; {
		ctx, cancel := context.WithTimeout(s.context(), callTimeout)
		response, err := method(ctx, request)
		cancel()
		if err == nil || !s.recoverFrom(err, since) {
			return response, err
		}
	}
}

// watch passes each message to `read`, and opens the stream again after a break, until the server ends it with OK.
func watch[Message any](s *session, open func(context.Context) (stream[Message], error), read func(Message) error) error {
	for since := time.Now(); ; {
		ctx, cancel := context.WithCancel(s.context())
		messages, err := open(ctx)
		for err == nil {
			var message Message
			silent := time.AfterFunc(silence, cancel)
			message, err = messages.Recv()
			silent.Stop()
			if err == nil {
				since = time.Now()
				if err := read(message); err != nil {
					cancel()
					if err == errStop {
						return nil
					}
					return err
				}
			}
		}
		cancel()
		if err == io.EOF {
			return nil
		}
		if !s.recoverFrom(err, since) {
			return err
		}
	}
}

func (s *session) context() context.Context {
	return metadata.AppendToOutgoingContext(context.Background(), "authorization", "Bearer "+s.accessToken)
}

// recoverFrom renews the token or pauses, and says whether to try again.
func (s *session) recoverFrom(err error, since time.Time) bool {
	info, code := errorInfo(err), status.Code(err)
	pause := time.Duration(randomBytes()[0]) * 2 * time.Millisecond
	switch {
	case time.Since(since) > retryFor:
		return false
	case info.GetReason() == "TOKEN_EXPIRED" || info.GetReason() == "TOKEN_INVALID":
		ctx, cancel := context.WithTimeout(context.Background(), callTimeout)
		defer cancel()
		request := &pb.RefreshTokenRequest{RefreshToken: s.refreshToken}
		fresh, err := pb.NewAccountServiceClient(s.connection).RefreshToken(ctx, request)
		if err == nil {
			s.accessToken = fresh.AccessToken
		} else if status.Code(err) == codes.Unauthenticated { // The player has been signed out.
			return false
		}
	case info.GetReason() == "RATE_LIMITED":
		milliseconds, _ := strconv.Atoi(info.Metadata["retry_after_ms"])
		pause += time.Duration(milliseconds) * time.Millisecond
	case code == codes.Unavailable || code == codes.DeadlineExceeded || code == codes.Canceled:
	case info == nil && (code == codes.Unknown || code == codes.Internal): // A cut connection.
	default:
		return false
	}
	log.Printf("trying again after %s", code)
	time.Sleep(pause)
	return true
}

// errorInfo returns an error's reason and figures, or nil if it did not come from the server.
func errorInfo(err error) *errdetails.ErrorInfo {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok && info.Domain == "okey101" {
			return info
		}
	}
	return nil
}

// unless returns nil in place of a refusal with one of those reasons.
func unless(err error, reasons ...string) error {
	for _, reason := range reasons {
		if errorInfo(err).GetReason() == reason {
			return nil
		}
	}
	return err
}

func randomBytes() []byte {
	bytes := make([]byte, 32)
	if _, err := rand.Read(bytes); err != nil {
		panic(err)
	}
	return bytes
}

func randomText() string { return hex.EncodeToString(randomBytes()) }
