import threading

from scarbook.checkpoints import checkpoint


class Endless:
    """Makes some work go on until it is stopped, or the test lets it finish."""

    def __init__(self):
        self.begun, self.ended = threading.Semaphore(0), threading.Semaphore(0)
        self.may_finish, self.count = threading.Event(), 0

    def before(self, work):
        def slowed(*args, **kwargs):
            self.count += 1
            self.begun.release()
            try:
                while not self.may_finish.wait(0.005):
                    checkpoint()
            finally:
                self.ended.release()
            return work(*args, **kwargs)

        return slowed


def happened(signal, times=1):
    return all(signal.acquire(timeout=20) for _ in range(times))
