package arner

import "sync"

// A pool lends each session to one goroutine at a time. A [sync.Pool] would not do: it drops what
// it holds without freeing it, and cannot wait for borrowers.
type pool struct {
	create func() (*session, error)
	limit  int

	mutex    sync.Mutex
	returned sync.Cond
	idle     []*session // A stack, so that the warmest session goes out next
	lent     int
	closed   bool
}

func newPool(limit int, create func() (*session, error)) *pool {
	p := &pool{create: create, limit: limit}
	p.returned.L = &p.mutex
	return p
}

// withSession lends a session to work, whose result must not point into it.
func withSession[T any](p *pool, work func(*session) (T, error)) (value T, err error) {
	s, err := p.borrow()
	if err != nil {
		return value, err
	}
	defer p.giveBack(s)
	return work(s)
}

func (p *pool) borrow() (*session, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for p.lent == p.limit && !p.closed {
		p.returned.Wait()
	}
	if p.closed {
		return nil, ErrClosed
	}
	if len(p.idle) == 0 {
		s, err := p.create()
		if err != nil {
			p.returned.Signal() // The free place may be another waiter's.
			return nil, err
		}
		p.idle = append(p.idle, s)
	}
	s := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	p.lent++
	return s, nil
}

func (p *pool) giveBack(s *session) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, s)
	p.lent--
	p.returned.Signal()
}

// close turns waiting borrowers away, waits for the lent sessions, and destroys them all.
func (p *pool) close() error {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.closed {
		return ErrClosed
	}
	p.closed = true
	p.returned.Broadcast()
	for p.lent > 0 {
		p.returned.Wait()
	}
	for _, s := range p.idle {
		s.destroy()
	}
	p.idle = nil
	return nil
}
