from resolver import check


def test_queueing_a_job_calls_its_perform():
    check("""
        #- jobs.rb
        class BaseJob; include Sidekiq::Worker; end
        class SweepJob < BaseJob
          def perform(id); end
          # ^ entry job
        end
        class ScanJob; include Sidekiq::IterableJob; def each_iteration(item); end; end
        class Dance
          def perform; end
          # ^ entry nothing
        end
        #- config/initializers/sidekiq.rb
        module Sidekiq; def self.staging?; end; end
        #- run.rb
        def run
          SweepJob.perform_in(5, 1)
          # ^ calls jobs.rb:SweepJob.perform
          SweepJob.set(queue: :low).perform_async(1)
          # ^ calls jobs.rb:SweepJob.perform
          Sidekiq::Client.push("class" => SweepJob, "args" => [1])
          # ^ calls jobs.rb:SweepJob.perform
          ScanJob.perform_async
          # ^ calls jobs.rb:ScanJob.each_iteration
          Dance.perform_async
          # ^ calls nothing
        end
    """)
